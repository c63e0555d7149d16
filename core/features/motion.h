#pragma once

#include "core/jobs/job.h"
#include "core/media/media_index.h"
#include "models/common/matrix.h"

namespace warpline {

/// Names the method in the cache. Change it whenever measureMotion() would give other numbers.
inline constexpr QStringView kMotionMethod = u"motion-1";

/// The frames at which motion is measured: evenly in time, at most about 15 a second.
std::vector<Frame> motionSampleFrames(const FrameTimes& times);

/// A row for each sampled frame: optical flow less the camera's, split by direction and pooled on three grids.
/// Throws a Failure if the video is damaged.
Matrix measureMotion(const QString& path, const MediaIndex& index, int threads, const ItemProgress& progress);

} // namespace warpline
