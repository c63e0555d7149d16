#pragma once

#include "models/alignment/recording.h"

#include <array>
#include <span>

namespace warpline::alignment {

/// The relative sizes of the parts of a class's mean descriptor.
struct Sharing {
    double verb = 1; ///< Shared by all labels with this verb.
    double noun = 1; ///< Shared by all labels with this noun.
    double own = 1;
};

/// A Gaussian prior over class means, in which a label that was seen once borrows from its verb and its noun.
/// This is DARK's factorisation, used inside D³TW.
class LabelPrior {
public:
    /// `phaseShare` is how much of the verb's part, and of the label's own, differs between phases.
    LabelPrior(std::span<const LabelWords> labels, Sharing sharing, double phaseShare);

    /// The expected mean of each class, given the count and the sum of its centred descriptors.
    Matrix classMeans(std::span<const float> counts, const Matrix& sums) const;

private:
    /// The verb, the verb's phase, the noun and the label.
    using Factors = std::array<std::int32_t, 4>;

    std::vector<Factors> factorsOfClass_;
    std::vector<double> factorVariances_;
    double ownVariance_;
};

} // namespace warpline::alignment
