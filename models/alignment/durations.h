#pragma once

#include "models/alignment/recording.h"
#include "models/trellis/banded_table.h"

#include <span>

namespace warpline::alignment {

/// How long things last, in multiples of their video's mean step, so that slow and quick people share one model.
struct Durations {
    Durations() : Durations(0) {}
    explicit Durations(std::size_t labels);

    /// A label that was not there at the fit lasts a mean step.
    double of(LabelIndex label) const;

    std::vector<double> ofLabel;
    double ofGap;
    double gapRate; ///< The chance of a gap between two steps.
};

/// Gathers the expected lengths in aligned videos.
class DurationTally {
public:
    explicit DurationTally(std::size_t labels) : labels_(labels) {}

    void add(std::span<const Step> steps, const trellis::BandedTable& unitPosterior);
    Durations estimate() const;

private:
    struct Tally {
        double length = 0;
        double occurrences = 0;
    };

    std::vector<Tally> labels_;
    Tally gaps_;
    double innerGaps_ = 0;
    double innerTransitions_ = 0;
};

} // namespace warpline::alignment
