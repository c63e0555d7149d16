#pragma once

#include "core/annotation/project.h"
#include "core/jobs/job.h"
#include "core/media/media_index.h"
#include "models/alignment/ticks.h"

namespace warpline {

/// A video's own features are used where it has them, and its motion otherwise.
alignment::FeatureKind featureKindOf(const Video& video);

/// Whether loadSamples() would have to decode the video.
bool needsAnalysis(const Video& video);

/// Reads the video's features, first measuring and caching them if need be. For features with no video, `index` holds
/// the frame times alone. Throws a Failure if a file is missing, damaged or no longer the one imported.
alignment::Samples loadSamples(const Project& project, const Video& video, const MediaIndex& index, int threads,
                               const ItemProgress& progress);

/// The media file's absolute path, if it is there and of the size that was imported. Unlike analysis, the player
/// cannot wait for all of a copied file to be read.
QString playableMediaPath(const Project& project, const Video& video, const MediaIndex& index);

} // namespace warpline
