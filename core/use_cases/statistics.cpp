#include "core/use_cases/statistics.h"

#include "core/features/each_footage.h"
#include "core/placing/cohort.h"
#include "core/placing/ensemble.h"
#include "core/training/confirmed_work.h"

#include <algorithm>

namespace warpline {
namespace {

Place placeOf(const ShownTier& shown, std::optional<StepIndex> step, FrameRange frames) {
    return {shown.annotation.tier.id, step ? shown.step(*step).id : StepId(), frames,
            shown.video.timeOf(static_cast<double>(frames.size()))};
}

void addSegments(Statistics& statistics, const ShownTier& shown, QHash<LabelId, double>& positions) {
    LabelId before;
    for (const Segment& segment : shown.segments) {
        if (segment.frames.empty()) {
            continue;
        }
        const Place place = placeOf(shown, segment.step, segment.frames);
        statistics.segments[segment.label] << place;
        positions[segment.label] +=
            static_cast<double>(segment.frames.start.value()) / static_cast<double>(shown.video.frames);
        if (before) {
            statistics.transitions[{before, segment.label}] << place;
        }
        before = segment.label;
    }
}

void addConfusions(Statistics& statistics, Store& store, const Project& project, const Cohort& cohort,
                   const Ensemble& ensemble, const Job& job) {
    std::vector<QList<std::pair<Statistics::Pair, Place>>> found(cohort.tiers.size());
    // A video that cannot be read is left out. Aligning says what is wrong with it.
    forEachFootage(store, project, cohort.footage, Measure::Motion, job,
                   [&](qsizetype index, const FeatureLoader& loader) {
                       const ShownTier shown(loader.footage.video, cohort.tiers[index]);
                       examineWork(ensemble, loader, shown, [&](const Judged& each) {
                           found[index].emplace_back(Statistics::Pair(each.truth, each.guess),
                                                     placeOf(shown, each.step, each.frames));
                       });
                   });
    for (const auto& ofTier : found) {
        std::ranges::for_each(ofTier, [&](const auto& each) { statistics.confusions[each.first] << each.second; });
    }
}

} // namespace

Seconds lengthOf(const QList<Place>& places) {
    return std::transform_reduce(places.begin(), places.end(), Seconds(0), std::plus(), std::mem_fn(&Place::length));
}

Statistics statisticsOf(Store& store, const QString& tier, const Job& job) {
    const Project project = store.snapshot();
    Statistics statistics;
    QHash<LabelId, double> positions;
    QSet<TierId> pinned;
    for (const AnnotatedVideo& each : project.videos) {
        if (const Annotation* annotation = each.tier(tier); annotation != nullptr && isPlaced(*annotation)) {
            addSegments(statistics, {each.video, *annotation}, positions);
            if (std::ranges::any_of(annotation->steps, &Step::hasPins)) {
                pinned << annotation->tier.id;
            }
        }
    }
    for (const Label& label : project.labels) {
        if (positions.contains(label.id)) {
            statistics.labels << label.id;
            positions[label.id] /= static_cast<double>(statistics.segments[label.id].size());
        }
    }
    std::ranges::stable_sort(statistics.labels, {}, [&](LabelId label) { return positions[label]; });

    Report ignored;
    for (const auto& [scope, cohort] : cohortsOf(project, {}, ignored)) {
        if (const std::optional<Ensemble> ensemble =
                pinned.isEmpty() ? std::nullopt : Ensemble::load(store, project, scope)) {
            const auto isWanted = [&](const Video& video, const Annotation& annotation) {
                return pinned.contains(annotation.tier.id) &&
                       isAtHand(project, {video, annotation.tier}, ensemble->model.kind);
            };
            addConfusions(statistics, store, project, cohort.where(isWanted), *ensemble, job);
        }
    }
    return statistics;
}

} // namespace warpline
