#pragma once

#include "core/features/sampling.h"
#include "core/jobs/job.h"
#include "models/common/matrix.h"

namespace warpline {

/// Names the method in the cache. Change it whenever measureMotion() would give other numbers.
inline constexpr QStringView kMotionMethod = u"motion-1";

inline constexpr Seconds kMotionPeriod{1.0 / 15};

/// A row starts with the four directions of each cell of a square grid, row by row, and goes on with coarser grids.
inline constexpr int kFineGrid = 6;
inline constexpr int kDirections = 4;
inline constexpr int kMotionWidth = kDirections * (6 * 6 + 3 * 3 + 1 + 1); // the grids, then the camera

/// A row for each sampled frame: optical flow less the camera's, split by direction and pooled on three grids.
/// Throws a Failure if the video is damaged.
Matrix measureMotion(RegionReader& reader, std::span<const Frame> frames, const ItemProgress& progress);

} // namespace warpline
