#include "core/session/realigner.h"

#include <algorithm>

namespace warpline {

Realigner::Realigner(Session& session) : session_(session) {
    connect(&session, &Session::edited, this, &Realigner::noteEdit);
    connect(&session, &Session::reloaded, this, &Realigner::noteStaleTiers);
    connect(&shelf_, &PlacerShelf::arrived, this, &Realigner::noteNewPlacer);
}

void Realigner::follow(VideoId video) {
    video_ = video;
    placedHere_.clear();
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
    shelf_.stock(session_.project(), video_);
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
    shelf_.stock(session_.project(), video_);
    if (const AnnotatedVideo* video = session_.project().find(video_)) {
        for (const Annotation& annotation : video->tiers) {
            if (!annotation.isAligned()) {
                unsettleAll(annotation);
            }
        }
    }
    explanationIsStale_ = true;
    proceed();
}

/// A fit's own result is dropped for a tier that was corrected meanwhile, so its model has to place that tier here.
void Realigner::noteNewPlacer(TierId tier) {
    const Annotation* annotation = session_.project().find(tier);
    if (annotation != nullptr &&
        ((placedHere_.remove(tier) && !session_.isWithheld(tier)) || !annotation->isAligned())) {
        unsettleAll(*annotation);
    }
    explanationIsStale_ = true;
    proceed();
}

void Realigner::unsettleAll(const Annotation& annotation) {
    Backlog& backlog = backlogs_[annotation.tier.id];
    std::ranges::for_each(annotation.steps, [&](const Step& step) { backlog.unsettled << step.id; });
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
    std::optional<TierId> urgent;
    for (const auto& [tier, backlog] : backlogs_.asKeyValueRange()) {
        if (shelf_.isStocked(tier) && (!urgent || backlog.passes < backlogs_.value(*urgent).passes)) {
            urgent = tier;
        }
    }
    const bool canExplain =
        explanationIsStale_ && shelf_.isStocked(watchedTier_) && session_.project().find(watchedTier_) != nullptr;
    if (canExplain && (!urgent || backlogs_.value(*urgent).passes > 0)) {
        explain();
    } else if (urgent) {
        settle(*urgent);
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
                   return [this, tier, alignment, before, after, isDone] {
                       if (session_.suggest(tier, alignment)) {
                           placedHere_ << tier;
                           // More steps may have become unsettled meanwhile.
                           const QSet<StepId> added = backlogs_.value(tier).unsettled - before.unsettled;
                           backlogs_.insert(tier, {after.unsettled + added, after.focus, after.passes});
                           if (isDone && added.isEmpty()) {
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
    const Annotation& annotation = *project.find(tier);
    worker_.post([this, work = std::move(work), video = project.videoOf(tier)->video, annotation,
                  placer = annotation.tier.complete ? shelf_.placer(tier) : nullptr] {
        const ShownTier shown(video, annotation);
        std::function<void()> then;
        try {
            then = work(placer.get(), shown);
        } catch (const std::exception&) {
            then = work(nullptr, shown); // such as a placer for content that has since been replaced
        }
        deliver(this, [this, then] {
            isWorking_ = false;
            then();
            proceed();
        });
    });
}

} // namespace warpline
