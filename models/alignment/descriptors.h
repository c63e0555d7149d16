#pragma once

#include "models/common/index.h"
#include "models/common/matrix.h"

namespace warpline::alignment {

/// What the scorer sees of these ticks: their projected features, smoothed context and slope, side by side.
Matrix descriptorsOf(const Matrix& projected, std::span<const Tick> ticks);

/// Less their blur over about a step. Appearance drifts slowly, and drift would confirm any alignment.
Matrix withoutDrift(const Matrix& features);

/// One a tick. Lower where the features change more than is usual in this video, since steps tend to start there,
/// and at the ends of a stretch that stood out enough to be given finer ticks.
std::vector<float> boundaryCostsOf(const Matrix& projected, std::span<const Frame> edges);

} // namespace warpline::alignment
