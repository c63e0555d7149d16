#include "core/session/placer_shelf.h"

#include "core/jobs/job.h"

namespace warpline {

void PlacerShelf::stock(const Project& project, VideoId video) {
    if (std::exchange(video_, video) != video) {
        std::exchange(stop_, {}).request_stop();
        placers_.clear();
        wanted_.clear();
    }
    const AnnotatedVideo* open = project.find(video);
    if (open == nullptr) {
        return;
    }
    for (const Annotation& annotation : open->tiers) {
        const Tier& tier = annotation.tier;
        const QString madeFor = QString::number(project.modelVersions.value(scopeOf(open->video, tier))) +
                                open->video.mediaPath + open->video.mediaFingerprint + open->video.featuresPath +
                                open->video.featuresFingerprint + regionText(open->video.region) +
                                regionText(tier.region);
        if (std::exchange(wanted_[tier.id], madeFor) == madeFor) {
            continue;
        }
        ++loading_;
        loader_.post([this, project, of = open->video, tier, stop = stop_.get_token()] {
            Placer placer;
            try {
                Job(stop).throwIfCancelled();
                Store store(project.path);
                placer = TierPlacer::load(store, project, of, tier);
            } catch (const std::exception&) {
                placer = nullptr; // pins hold without a model, and the next fit reports a missing or changed file
            }
            deliver(this, [this, placer, stop, id = tier.id] {
                --loading_;
                if (!stop.stop_requested()) {
                    placers_.insert(id, placer);
                    emit arrived(id);
                }
            });
        });
    }
}

} // namespace warpline
