#pragma once

#include "models/alignment/ticks.h"

#include <array>
#include <span>

namespace warpline::alignment {

/// The relative sizes of the parts of a class's mean descriptor.
struct Sharing {
    double verb = 1; ///< Shared by all labels with this verb.
    double noun = 1; ///< Shared by all labels with this noun.
    double own = 1;
};

inline Sharing sharingOf(FeatureKind kind) {
    return kind == FeatureKind::General ? Sharing{1, 1, 1} : Sharing{1, 0.1, 0.1};
}

/// The share of a label's look that differs between its phases.
constexpr double kFreePhaseShare = 0.45;

/// A Gaussian prior over class means, in which a label that was seen once borrows from its verb and its noun.
/// This is DARK's factorisation, used inside D³TW.
class LabelPrior {
public:
    /// `phaseShare` is how much of the verb's part, and of the label's own, differs between phases.
    LabelPrior(std::span<const LabelWords> labels, Sharing sharing, double phaseShare);

    /// The expected mean of each class, given the count and the sum of its centred descriptors.
    Matrix classMeans(std::span<const float> counts, const Matrix& sums) const;

    /// The verb, the verb's phase, the noun and the label.
    using Factors = std::array<std::int32_t, 4>;

    std::span<const Factors> factorsOfClasses() const { return factorsOfClass_; }
    std::span<const double> factorVariances() const { return factorVariances_; }
    /// Of the part that a class shares with no other.
    double ownVariance() const { return ownVariance_; }

private:
    std::vector<Factors> factorsOfClass_;
    std::vector<double> factorVariances_;
    double ownVariance_;
};

} // namespace warpline::alignment
