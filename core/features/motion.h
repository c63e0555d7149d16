#pragma once

#include "core/features/sampling.h"
#include "core/jobs/job.h"
#include "models/common/matrix.h"

namespace warpline {

/// Names the method in the cache. Change it whenever measureMotion() would give other numbers.
inline constexpr QStringView kMotionMethod = u"motion-1";

inline constexpr Seconds kMotionPeriod{1.0 / 15};

/// A row for each sampled frame: optical flow less the camera's, split by direction and pooled on three grids.
/// Throws a Failure if the video is damaged.
Matrix measureMotion(RegionReader& reader, std::span<const Frame> frames, const ItemProgress& progress);

} // namespace warpline
