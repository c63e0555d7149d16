#include "core/session/realigner.h"

#include <algorithm>

namespace warpline {

Realigner::Realigner(Session& session) : session_(session) {
    connect(&session, &Session::edited, this, &Realigner::noteEdit);
    connect(&session, &Session::reloaded, this, &Realigner::noteStaleTiers);
}

void Realigner::follow(VideoId video) {
    video_ = video;
    noteStaleTiers();
}

void Realigner::watch(TierId tier, FrameRange frames) {
    if (tier != watchedTier_ || frames != watchedFrames_) {
        watchedTier_ = tier;
        watchedFrames_ = frames;
        explanationIsStale_ = true;
        proceed();
    }
}

void Realigner::noteEdit(const Edit& edit) {
    const QSet<TierId> revised = edit.revisedTiers();
    corrected_ += revised;
    if (const AnnotatedVideo* video = session_.project().find(video_)) {
        for (const Annotation& annotation : video->tiers) {
            if (revised.contains(annotation.tier.id)) {
                const QSet<StepId> steps = unsettledBy(edit, annotation);
                Backlog& backlog = backlogs_[annotation.tier.id];
                backlog = {backlog.unsettled + steps, steps.isEmpty() ? StepId() : *steps.begin()};
            }
        }
    }
    explanationIsStale_ = true;
    proceed();
}

/// For a tier that was changed elsewhere, nothing says which part, so all of it is unsettled.
void Realigner::noteStaleTiers() {
    // A fit's own result for a tier is dropped if that was corrected meanwhile.
    const bool hasNewModel =
        std::exchange(modelVersions_, session_.project().modelVersions) != session_.project().modelVersions;
    const QSet<TierId> missedByFit = hasNewModel ? std::exchange(corrected_, {}) : QSet<TierId>();
    if (const AnnotatedVideo* video = session_.project().find(video_)) {
        for (const Annotation& annotation : video->tiers) {
            if (!annotation.isAligned() || missedByFit.contains(annotation.tier.id)) {
                QSet<StepId>& unsettled = backlogs_[annotation.tier.id].unsettled;
                std::ranges::for_each(annotation.steps, [&](const Step& step) { unsettled << step.id; });
            }
        }
    }
    explanationIsStale_ = true;
    proceed();
}

// One task runs at a time and is chosen only when the last has ended, so it always works on the latest state.
void Realigner::proceed() {
    if (isWorking_) {
        return;
    }
    backlogs_.removeIf([this](const auto& entry) {
        const Annotation* annotation = session_.project().find(entry.key());
        return annotation == nullptr || !annotation->tier.complete;
    });
    // The heatmap comes after a correction's own neighbourhood, but before the rest of a long tier.
    const auto urgent = std::ranges::min_element(backlogs_, {}, &Backlog::passes);
    if (explanationIsStale_ && (urgent == backlogs_.end() || urgent->passes > 0) &&
        session_.project().find(watchedTier_) != nullptr) {
        explain();
    } else if (urgent != backlogs_.end()) {
        settle(urgent.key());
    }
}

void Realigner::settle(TierId tier) {
    withPlacer(tier,
               [this, tier, before = backlogs_.value(tier)](const TierPlacer* placer,
                                                            const ShownTier& shown) -> std::function<void()> {
                   if (placer == nullptr) {
                       return [this, tier, isWanting = !isPlaced(shown.annotation)] {
                           backlogs_.remove(tier);
                           if (isWanting) {
                               emit needsFit();
                           }
                       };
                   }
                   Backlog after{before.unsettled, before.focus, before.passes + 1};
                   const Alignment alignment =
                       placer->settleNear(shown, shown.indexOf(before.focus).value_or(StepIndex(0)), after.unsettled);
                   // Neighbourhoods could in principle keep handing a change back and forth.
                   const bool isDone = after.unsettled.isEmpty() || after.passes > shown.segments.size();
                   return [this, tier, alignment, after, isDone] {
                       if (session_.suggest(tier, alignment)) {
                           backlogs_.insert(tier, after);
                           if (isDone) {
                               backlogs_.remove(tier);
                           }
                           explanationIsStale_ |= isDone;
                           emit realigned(tier);
                       }
                   };
               });
}

void Realigner::explain() {
    explanationIsStale_ = false;
    withPlacer(watchedTier_, [this, frames = watchedFrames_](const TierPlacer* placer, const ShownTier& shown) {
        std::optional<Heat> heat = placer != nullptr ? placer->explain(shown, frames) : std::nullopt;
        return [this, shared = heat ? std::make_shared<const Heat>(std::move(*heat)) : nullptr] {
            emit explained(shared);
        };
    });
}

void Realigner::withPlacer(TierId tier,
                           std::function<std::function<void()>(const TierPlacer*, const ShownTier&)> work) {
    isWorking_ = true;
    const Project& project = session_.project();
    worker_.post([this, project, work = std::move(work), video = project.videoOf(tier)->video,
                  annotation = *project.find(tier)] {
        if (std::exchange(placersVideo_, video.id) != video.id) {
            placers_.clear();
        }
        const QString madeFor = QString::number(project.modelVersions.value(scopeOf(video, annotation.tier))) +
                                video.mediaFingerprint + video.featuresFingerprint;
        const ShownTier shown(video, annotation);
        auto& [key, placer] = placers_[annotation.tier.id];
        std::function<void()> then;
        try {
            if (key != madeFor || placer == nullptr) {
                placer.reset();
                Store store(project.path);
                placer = TierPlacer::load(store, project, video, annotation.tier);
                key = madeFor;
            }
            then = work(annotation.tier.complete ? placer.get() : nullptr, shown);
        } catch (const std::exception&) {
            // Pins hold without a model, and the next fit reports a missing or changed file.
            then = work(nullptr, shown);
        }
        deliver(this, [this, then] {
            isWorking_ = false;
            then();
            proceed();
        });
    });
}

} // namespace warpline
