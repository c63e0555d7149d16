#pragma once

#include "models/common/matrix.h"

namespace warpline::alignment {

/// What the aligner sees of a video. Both tables have a row a tick.
struct Description {
    /// The projected features, their smoothed context and their slope, side by side.
    Matrix descriptors;
    /// Lower where the features change more than is usual in this video, since steps tend to start there.
    Matrix boundaryCosts;
};

Description describe(const Matrix& projected);

} // namespace warpline::alignment
