#pragma once

#include "models/common/index.h"
#include "models/common/matrix.h"

namespace warpline::alignment {

/// What the scorer sees of these ticks: their projected features, smoothed context and slope, side by side.
Matrix descriptorsOf(const Matrix& projected, std::span<const Tick> ticks);

/// One a tick. Lower where the features change more than is usual in this video, since steps tend to start there.
std::vector<float> boundaryCostsOf(const Matrix& projected);

} // namespace warpline::alignment
