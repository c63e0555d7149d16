#pragma once

#include "models/common/matrix.h"

#include <vector>

namespace warpline::alignment {

/// What the scorer sees of each tick: its projected features, their smoothed context and their slope, side by side.
Matrix describe(const Matrix& projected);

/// How much the features change into each tick, in standard deviations from the video's usual change.
std::vector<float> visualChange(const Matrix& projected);

} // namespace warpline::alignment
