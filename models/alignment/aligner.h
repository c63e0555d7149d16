#pragma once

#include "models/alignment/ticks.h"

#include <functional>
#include <span>

namespace warpline::alignment {

/// Told the share of the work that is done. It may throw to cancel.
using RoundObserver = std::function<void(double)>;

/// Learns what the labels look like from transcripts and pins alone, and places every step. Returns one placement a
/// recording. All recordings need features of one width, and at least one step.
std::vector<Placement> align(std::span<const Recording> recordings, std::span<const LabelWords> labels,
                             FeatureKind kind, const RoundObserver& observer = {});

} // namespace warpline::alignment
