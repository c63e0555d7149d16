#include "core/use_cases/accuracy.h"

#include "core/placing/tier_placer.h"
#include "core/review/spot_check.h"
#include "core/review/transitions.h"

#include <map>

namespace warpline {
namespace {

/// Where the aligner puts a step when neither of its transitions is pinned.
FrameRange unaided(const TierPlacer& placer, ShownTier shown, StepIndex index) {
    QList<Step>& steps = shown.annotation.steps;
    Step& step = steps[index.value()];
    step.start = step.end = step.firstInside = step.lastInside = step.hint = std::nullopt;
    if (index > StepIndex(0)) {
        steps[index.value() - 1].end.reset();
    }
    if (index + 1 < shown.end()) {
        steps[index.value() + 1].start.reset();
    }
    QSet<StepId> unsettled{step.id};
    return placer.settleNear(shown, index, unsettled).steps.value(step.id).frames;
}

} // namespace

QString accuracyText(double share) {
    return Text::tr("%1%").arg(share < 1 ? std::min(qRound(100 * share), 99) : 100);
}

QString ExpectedAccuracy::summary() const {
    return project ? Text::tr("Expected accuracy: %1.").arg(accuracyText(*project))
                   : Text::tr("The accuracy is unknown until %1 transitions are confirmed.").arg(kTransitionsToCheck);
}

QStringList LabelAccuracy::cells() const {
    return {QString::number(steps), QString::number(checked), checked > 0 ? accuracyText(recall) : u"–"_s,
            checked > 0 ? Text::tr("%1 s").arg(boundaryError.count(), 0, 'f', 2) : u"–"_s};
}

ExpectedAccuracy expectedAccuracy(const Project& project, const QString& tier) {
    ExpectedAccuracy expected;
    qsizetype settled = 0;
    Seconds all{};
    Seconds right{};
    for (const AnnotatedVideo& each : project.videos) {
        const Annotation* annotation = each.tier(tier);
        if (annotation == nullptr || !annotation->tier.complete || annotation->steps.isEmpty() ||
            !isPlaced(*annotation) || annotation->isSuggested()) {
            continue;
        }
        Seconds doubt{};
        std::ranges::for_each(openTransitions(each.video, *annotation),
                              [&](const QueueEntry& entry) { doubt += entry.doubt; });
        const double share = std::max(0.0, 1 - doubt / each.video.duration);
        expected.videos.insert(each.video.id, share);
        settled += settledTransitions(*annotation).size();
        all += each.video.duration;
        right += share * each.video.duration;
    }
    if (settled < ExpectedAccuracy::kTransitionsToCheck || expected.videos.isEmpty()) {
        return {};
    }
    expected.project = right / all;
    return expected;
}

QList<LabelAccuracy> accuracyByLabel(Store& store, const QString& tier, const Job& job) {
    const Project project = store.snapshot();
    project.requireTier(tier);
    QHash<LabelId, LabelAccuracy> sums;
    std::map<const AnnotatedVideo*, QList<SampledStep>> byVideo;
    for (const SpotSample& sample : spotSamples(project, tier)) {
        sums.insert(sample.label, {sample.label, sample.steps});
        std::ranges::for_each(sample.confirmed, [&](const SampledStep& step) { byVideo[step.video] << step; });
    }
    for (double done = 0; const auto& [video, steps] : byVideo) {
        job.progress(Text::tr("Scoring the spot check"), done++ / static_cast<double>(byVideo.size()));
        const ShownTier shown(video->video, *steps.front().annotation);
        std::unique_ptr<TierPlacer> placer;
        // A video that cannot be read gives no sample. Aligning says what is wrong with it.
        Report().attempt([&] { placer = TierPlacer::load(store, project, shown.video, shown.annotation.tier); });
        for (const SampledStep& step : placer != nullptr ? steps : QList<SampledStep>()) {
            const FrameRange truth = shown.frames(step.index);
            const FrameRange guess = unaided(*placer, shown, step.index);
            const std::int64_t found = std::min(truth.end, guess.end) - std::max(truth.start, guess.start);
            LabelAccuracy& sum = sums[shown.step(step.index).label];
            ++sum.checked;
            sum.recall += static_cast<double>(std::max<std::int64_t>(found, 0)) / static_cast<double>(truth.size());
            sum.boundaryError += shown.video.timeOf(
                static_cast<double>(std::abs(guess.start - truth.start) + std::abs(guess.end - truth.end)) / 2);
        }
    }
    QList<LabelAccuracy> labels;
    for (const Label& label : project.labels) {
        if (sums.contains(label.id)) {
            LabelAccuracy& mean = labels.emplace_back(sums[label.id]);
            const auto count = static_cast<double>(std::max<qsizetype>(mean.checked, 1));
            mean.recall /= count;
            mean.boundaryError /= count;
        }
    }
    return labels;
}

} // namespace warpline
