#pragma once

#include "core/annotation/project.h"
#include "core/features/cache.h"
#include "core/jobs/job.h"
#include "core/media/media_index.h"
#include "models/alignment/ticks.h"

namespace warpline {

namespace encoders {
class ImageEncoder;
}

/// What a tier looks at: a video, or a region of its picture.
struct Footage {
    /// The tier's own region comes before its video's.
    Footage(Video of, const Tier& tier)
        : video(std::move(of)), region(tier.region.isEmpty() ? video.region : tier.region) {}

    Video video;
    QRectF region;

    friend bool operator==(const Footage&, const Footage&) = default;
};

enum class Measure { Motion, Appearance };

/// Whether loading this would have to decode the video. A video with features of its own needs no measuring.
bool needsAnalysis(const Project& project, const Footage& footage, Measure measure);

/// Whether all that features of this kind need has been measured.
bool isAtHand(const Project& project, const Footage& footage, alignment::FeatureKind kind);

/// Reads what has been measured, so that a damaged entry needs analysis again.
void discardIfDamaged(const Project& project, const Footage& footage, Measure measure);

/// Whole videos share cores best. Only when they are few does each get the spare ones.
int threadsForEachOf(qsizetype videos);

/// Reads footage's features, first measuring and caching them if need be. Its functions throw a Failure if a file is
/// missing, damaged or no longer the one imported.
struct FeatureLoader {
    const Project& project;
    const Footage& footage;
    MediaIndex index; ///< For features with no video, the frame times alone.
    int threads = 1;
    ItemProgress progress = [](double) {};
    FeatureCache cache = FeatureCache::of(project.path);

    /// The video's own features where it has them, and its motion otherwise.
    alignment::Samples motionOrOwn() const;
    /// Given no encoder, it loads one only if the entry in the cache turns out to be damaged.
    alignment::Samples appearance(encoders::ImageEncoder* encoder) const;
    alignment::Ticks ticks(Seconds length, alignment::FeatureKind kind,
                           alignment::Pooling pooling = alignment::Pooling::ByTime) const;
};

/// The media file's absolute path, if it is there and of the size that was imported. Unlike analysis, the player
/// cannot wait for all of a copied file to be read.
QString playableMediaPath(const Project& project, const Video& video, const MediaIndex& index);

} // namespace warpline
