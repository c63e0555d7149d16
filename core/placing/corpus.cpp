#include "core/placing/corpus.h"

#include "core/features/each_footage.h"

namespace warpline {

Corpus::Corpus(Store& store, const Project& project, Cohort tiers, Ensemble start, const Job& job, Report& report)
    : cohort(std::move(tiers)), ensemble(std::move(start)), recordings(cohort.tiers.size()) {
    TierModel& model = ensemble.model;
    for (const Annotation& annotation : std::as_const(cohort.tiers)) {
        for (const Step& step : annotation.steps) {
            model.labels.insert(step.label, model.labels.value(step.label, LabelIndex(model.labels.size())));
        }
    }
    const QHash<LabelId, Label> known = project.labelsById();
    std::ranges::transform(model.labelIds(), std::back_inserter(labels), [&](LabelId id) { return known.value(id); });

    report.add(forEachFootage(
        store, project, cohort.footage, Measure::Motion, job, [this](qsizetype index, const FeatureLoader& loader) {
            const Annotation& annotation = cohort.tiers.at(index);
            recordings[index] = {ensemble.ticksOf(loader, annotation.tier.id),
                                 ensemble.model.transcriptOf(annotation.steps, loader.footage.video)};
        }));
    for (qsizetype index = cohort.tiers.size() - 1; index >= 0; --index) {
        const std::span<const float> values = recordings[index].ticks.features.values();
        if (values.empty()) {
            recordings.erase(recordings.begin() + index);
            cohort.footage.removeAt(index);
            model.tiers.removeOne(cohort.tiers.takeAt(index).tier.id);
        } else if (std::ranges::all_of(values, [](float value) { return std::abs(value) < 1e-30F; })) {
            report.warn(cohort.footage[index].video.name,
                        Text::tr("never changes, so its steps could only be spread evenly."));
        }
    }
}

TierModel blankModel(const Cohort& cohort, alignment::FeatureKind kind) {
    TierModel model{.kind = kind};
    Seconds duration{};
    std::int64_t steps = 0;
    for (qsizetype index = 0; index < cohort.tiers.size(); ++index) {
        duration += cohort.footage[index].video.duration;
        steps += cohort.tiers[index].steps.size();
        model.pinsAtFullFit += std::ranges::count_if(cohort.tiers[index].steps, &Step::hasPins);
        model.tiers << cohort.tiers[index].tier.id;
    }
    model.tick = alignment::tickLength(duration, std::max<std::int64_t>(steps, 1));
    return model;
}

} // namespace warpline
