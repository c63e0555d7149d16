#pragma once

#include "models/alignment/placer.h"
#include "models/d3tw/grammar.h"

namespace warpline::d3tw {

/// The steps that best explain a video, in any order that the grammar allows. `costs` has a row a tick and a column a
/// class, and `meanStep` is in those ticks.
std::vector<alignment::Step> decodeFreely(const Matrix& costs, std::span<const float> boundaryCosts,
                                          const alignment::Durations& durations, double meanStep,
                                          const Grammar& grammar);

} // namespace warpline::d3tw
