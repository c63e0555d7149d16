#pragma once

#include "models/alignment/model.h"
#include "models/alignment/ticks.h"
#include "models/trellis/trellis.h"

#include <functional>
#include <span>

namespace warpline::alignment {

/// Told the share of the work that is done. It may throw to cancel.
using RoundObserver = std::function<void(double)>;

struct Fitted {
    Model model;
    std::vector<Placement> placements; ///< One a recording.
};

/// Learns what the labels look like from transcripts and pins alone, and places every step.
/// All recordings need features of one width, and at least one step.
Fitted align(std::vector<Recording> recordings, std::span<const LabelWords> labels, FeatureKind kind,
             const RoundObserver& observer = {}, trellis::Backend& backend = trellis::cpuBackend());

/// Carries on from an earlier fit of the same videos, whose transcripts and pins may have changed since. It takes a
/// fraction of the time, and keeps that fit's conventions. New labels must come after the old ones.
Fitted refit(const Model& model, std::vector<Recording> recordings, std::span<const LabelWords> labels,
             FeatureKind kind, const RoundObserver& observer = {}, trellis::Backend& backend = trellis::cpuBackend());

} // namespace warpline::alignment
