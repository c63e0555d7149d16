#pragma once

#include "core/features/feature_shape.h"
#include "core/importing/plan.h"
#include "core/media/media_index.h"

namespace warpline {

/// What reading a planned video's files showed.
struct Probe {
    bool succeeded = false;
    QString mediaFingerprint;
    MediaIndex index;
    QString featuresFingerprint;
    FeatureShape shape;
    Report report;
};

/// The index of content that has been read before, if there is one. Called from any thread.
using IndexLookup = std::function<std::optional<MediaIndex>(const QString& fingerprint)>;

/// Reads the files. `known` is the video that the project has at these paths, if any. Throws a Failure for a bad file.
Probe probeFiles(const PlannedVideo& planned, const Video* known, const IndexLookup& lookUp,
                 const ItemProgress& progress);

} // namespace warpline
