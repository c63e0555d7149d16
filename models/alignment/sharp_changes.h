#pragma once

#include "models/alignment/ticks.h"

namespace warpline::alignment {

/// Takes the first sample of each tick, and then the number of samples. Where ticks are long, it moves their edges on
/// to the few sharpest changes. It gives finer ticks to a brief stretch between two such changes, and to the
/// bursts of a video that is otherwise idle, so that there are enough to hold a step.
std::vector<std::int64_t> cutAtSharpChanges(const Samples& samples, std::vector<std::int64_t> first);

} // namespace warpline::alignment
