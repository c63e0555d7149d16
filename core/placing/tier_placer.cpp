#include "core/placing/tier_placer.h"

#include <algorithm>

namespace warpline {
namespace {

using StepRange = Range<StepIndex>;

// A correction seldom reaches more than a few steps, so with this many on each side the window's ends do not matter.
constexpr std::int64_t kMarginSteps = 20;
// Next to a window's held end, a step has less doubt than it should.
constexpr std::int64_t kRimSteps = 6;
constexpr std::int64_t kMostStepsAtOnce = 128;

StepRange widened(const ShownTier& shown, StepRange steps) {
    return {std::max(steps.start - kMarginSteps, StepIndex(0)), std::min(steps.end + kMarginSteps, shown.end())};
}

/// The room between the steps outside the range, which hold still.
FrameRange roomFor(const ShownTier& shown, StepRange steps) {
    return {steps.start == StepIndex(0) ? Frame(0) : shown.frames(steps.start - 1).end,
            steps.end == shown.end() ? shown.video.end() : shown.frames(steps.end).start};
}

/// Whether a pin has pushed the step from its suggestion, or it never had one.
bool isDisplaced(const ShownTier& shown, StepIndex index) {
    const auto suggestion = shown.annotation.alignment.steps.constFind(shown.step(index).id);
    return suggestion == shown.annotation.alignment.steps.constEnd() || suggestion->frames != shown.frames(index);
}

std::optional<StepRange> clusterNear(const ShownTier& shown, StepIndex focus, const QSet<StepId>& unsettled) {
    const auto exists = [&](StepIndex index) { return StepRange{StepIndex(0), shown.end()}.contains(index); };
    const auto isUnsettled = [&](StepIndex index) { return exists(index) && unsettled.contains(shown.step(index).id); };
    for (std::int64_t distance = 0; exists(focus - distance) || exists(focus + distance); ++distance) {
        const StepIndex seed = isUnsettled(focus + distance) ? focus + distance : focus - distance;
        if (!isUnsettled(seed)) {
            continue;
        }
        // Displaced steps may be squeezed together, and only have room as a whole.
        StepRange cluster{seed, seed + 1};
        const auto joins = [&](StepIndex index) {
            return exists(index) &&
                   (isDisplaced(shown, index) || (isUnsettled(index) && cluster.size() < kMostStepsAtOnce));
        };
        while (joins(cluster.end)) {
            ++cluster.end;
        }
        while (joins(cluster.start - 1)) {
            cluster.start = cluster.start - 1;
        }
        return cluster;
    }
    return std::nullopt;
}

} // namespace

QSet<StepId> unsettledBy(const Edit& edit, const Annotation& annotation) {
    QSet<StepId> steps;
    for (const auto& [before, after] : edit.of<Step>()) {
        if (after && after->tier == annotation.tier.id) {
            steps << after->id;
        }
        // What is now in the place that a step has left.
        if (before && before->tier == annotation.tier.id && !annotation.steps.isEmpty()) {
            const auto heir = std::ranges::lower_bound(annotation.steps, before->position, {}, &Step::position);
            steps << (heir == annotation.steps.end() ? annotation.steps.last().id : heir->id);
        }
    }
    return steps;
}

std::unique_ptr<TierPlacer> TierPlacer::load(Store& store, const Project& project, const Video& video,
                                             const Tier& tier) {
    const std::optional<Ensemble> ensemble = Ensemble::load(store, project, scopeOf(video, tier));
    const Footage footage(video, tier);
    if (!ensemble || !isAtHand(project, footage, ensemble->model.kind)) {
        return nullptr;
    }
    return std::make_unique<TierPlacer>(ensemble->model,
                                        ensemble->placerOf({project, footage, store.indexOf(video)}, tier.id));
}

alignment::Transcript TierPlacer::transcriptOf(const ShownTier& shown, StepRange steps) const {
    return model_.transcriptOf(std::span(shown.annotation.steps).subspan(steps.start.value(), steps.size()),
                               shown.video);
}

Alignment TierPlacer::settleNear(const ShownTier& shown, StepIndex focus, QSet<StepId>& unsettled) const {
    Alignment result{shown.annotation.revision, shown.annotation.alignment.steps};
    const std::optional<StepRange> cluster =
        clusterNear(shown, std::clamp(focus, StepIndex(-1), shown.end() - 1), unsettled);
    if (!cluster) {
        unsettled.clear(); // the rest have been deleted
        return result;
    }
    const StepRange steps = widened(shown, *cluster);
    const FrameRange room = roomFor(shown, steps);
    const alignment::Placement placement =
        room.empty() ? alignment::Placement() : placer_.place(transcriptOf(shown, steps), room);
    const std::int64_t noticeable = shown.video.framesIn(3 * model_.tick) + 1;
    for (StepIndex index = steps.start; index < steps.end; ++index) {
        const StepId id = shown.step(index).id;
        Suggestion suggestion = room.empty() ? Suggestion{room} : suggestionOf(placement, index - steps.start);
        const bool isOnRim = (steps.start > StepIndex(0) && index < steps.start + kRimSteps) ||
                             (steps.end < shown.end() && index >= steps.end - kRimSteps);
        if (!isOnRim) {
            unsettled.remove(id);
        } else {
            suggestion = {suggestion.frames, result.steps.value(id).doubtBefore, result.steps.value(id).doubtAfter};
            if (std::abs(suggestion.frames.start - shown.frames(index).start) > noticeable) {
                unsettled << id;
            }
        }
        result.steps.insert(id, suggestion);
    }
    return result;
}

std::optional<Heat> TierPlacer::explain(const ShownTier& shown, FrameRange frames) const {
    const StepRange visible{shown.stepFrom(frames.start), std::min(shown.stepFrom(frames.end) + 1, shown.end())};
    const StepRange steps = widened(shown, visible);
    if (visible.size() > kMostStepsAtOnce || steps.empty() || roomFor(shown, steps).empty()) {
        return std::nullopt;
    }
    return Heat{shown.annotation.tier.id, steps.start,
                placer_.explain(transcriptOf(shown, steps), roomFor(shown, steps))};
}

} // namespace warpline
