#pragma once

#include "core/features/cache.h"
#include "core/jobs/job.h"
#include "core/media/frame_times.h"

namespace warpline {

constexpr Seconds kWaveformStep{0.01};

/// The loudness of each kWaveformStep from time zero, from 0 to 1, through the cache. Empty for a silent film.
Matrix waveformOf(const FeatureCache& cache, const QString& path, const QString& fingerprint, const FrameTimes& times,
                  const Job& job);

} // namespace warpline
