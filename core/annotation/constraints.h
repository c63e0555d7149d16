#pragma once

#include "core/annotation/records.h"
#include "models/alignment/boundary_bounds.h"

#include <QList>

namespace warpline {

/// A transcript and its pins in the aligner's terms. The steps' labels are left for the caller to number.
struct Constraints {
    explicit Constraints(const QList<Step>& transcript);

    /// Nothing if the pins contradict each other or the steps do not fit.
    std::optional<std::vector<alignment::Bound>> bounds(Frame end) const {
        return alignment::boundaryBounds(steps, pins, end);
    }

    std::vector<alignment::Step> steps;
    std::vector<alignment::Pin> pins;
};

} // namespace warpline
