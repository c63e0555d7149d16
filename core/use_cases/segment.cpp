#include "core/use_cases/segment.h"

#include "core/annotation/label_book.h"
#include "core/annotation/step_changes.h"
#include "core/features/each_footage.h"
#include "core/placing/corpus.h"

#include <ranges>

namespace warpline {
namespace {

/// The tiers that want a transcript, by scope. A video that lacks the tier has a new one here.
std::map<QString, Cohort> untranscribed(const Project& project, const QString& tier) {
    project.requireTier(tier);
    std::map<QString, Cohort> cohorts;
    for (const AnnotatedVideo& each : project.videos) {
        const Annotation annotation = each.tier(tier) != nullptr ? *each.tier(tier) : each.newTier(tier);
        if (annotation.steps.isEmpty() || annotation.isSuggested()) {
            Cohort& cohort = cohorts[scopeOf(each.video, annotation.tier)];
            cohort.footage.emplace_back(each.video, annotation.tier);
            cohort.tiers << annotation;
        }
    }
    return cohorts;
}

class ProjectSegmenter {
public:
    ProjectSegmenter(Store& store, const SegmentRequest& request, const Job& job)
        : store_(store), request_(request), job_(job), project_(store.snapshot()), book_(project_.labels) {
        project_.requireSighted();
    }

    SegmentationResult run() && {
        const std::map<QString, Cohort> wanting = untranscribed(project_, request_.aligning.tier);
        std::map<QString, Cohort> cohorts = cohortsOf(project_, request_.aligning.tier, result_.report);
        for (const auto& each : wanting) {
            result_.report.attempt([&] { transcribe(each.first, each.second, cohorts[each.first].learners()); });
        }
        if (!edit_.isEmpty()) {
            book_.addChangesTo(edit_);
            store_.history().commit(edit_);
            align(Effort::Quick);
        }
        return std::move(result_);
    }

private:
    void align(Effort effort) {
        AlignRequest request = request_.aligning;
        request.effort = effort;
        result_.add(alignProject(store_, request, job_));
    }

    void transcribe(const QString& scope, const Cohort& wanting, const Cohort& learners) {
        const std::optional<VersionNumber> inUse = store_.versions().inUse(scope);
        if (const auto adviser = Adviser::load(store_, project_, inUse);
            adviser && adviser->worksAlone(project_, learners.tiers.size())) {
            suggest(wanting, Ensemble::around(adviser, project_), adviser->version().transcripts,
                    adviser->version().labels);
            return;
        }
        if (learners.tiers.isEmpty()) {
            throw Failure(
                project_.path,
                Text::tr(
                    "there is nothing to learn the actions from. Give some videos a transcript, or import a model."));
        }
        align(Effort::Quick);
        if (const std::optional<Ensemble> ensemble = Ensemble::load(store_, project_, scope)) {
            std::vector<std::vector<alignment::Step>> known;
            known.reserve(learners.tiers.size());
            for (qsizetype index = 0; index < learners.tiers.size(); ++index) {
                known.push_back(
                    ensemble->model.transcriptOf(learners.tiers[index].steps, learners.footage[index].video).steps);
            }
            const QHash<LabelId, Label> byId = project_.labelsById();
            const auto labels = ensemble->model.labelIds() |
                                std::views::transform([&](LabelId id) { return byId.value(id); }) |
                                std::ranges::to<QList<Label>>();
            result_.isUntrained |= store_.versions().all().isEmpty();
            suggest(wanting, *ensemble, std::move(known), labels);
        }
    }

    void suggest(const Cohort& wanting, const Ensemble& ensemble, std::vector<std::vector<alignment::Step>> known,
                 const QList<Label>& labels) {
        const auto needsAppearance = [](const TierModel& model) {
            return model.kind == alignment::FeatureKind::MotionAndAppearance;
        };
        if (needsAppearance(ensemble.model) ||
            (ensemble.adviser && needsAppearance(ensemble.adviser->version().aligner))) {
            result_.add(
                analyseFootage(store_, project_, wanting.footage, Measure::Appearance, request_.aligning.device, job_));
        }
        const d3tw::Segmenter segmenter(std::move(known), labels.size());
        std::vector<std::vector<alignment::Step>> found(wanting.tiers.size());
        result_.report.add(forEachFootage(
            store_, project_, wanting.footage, Measure::Motion, job_,
            [&](qsizetype index, const FeatureLoader& loader) {
                const alignment::Placer placer = ensemble.placerOf(loader, wanting.tiers[index].tier.id);
                found[index] = segmenter.transcribe(
                    placer, meanStepOf(loader.footage.video, placer, ensemble.model.tick), request_.search);
                if (found[index].empty()) {
                    throw Failure(loader.footage.video.name, Text::tr("is too short for any known transcript."));
                }
            }));
        const QList<LabelId> ids = ensemble.model.labelIds();
        const QHash<LabelId, Label> present = project_.labelsById();
        for (qsizetype index = 0; index < wanting.tiers.size(); ++index) {
            QList<Step> steps;
            for (const auto& [label, isOptional] : found[index]) {
                if (const LabelId id = ids.value(label.value());
                    present.contains(id) || !labels.value(label.value()).name.isEmpty()) {
                    steps.append({.id = StepId::create(),
                                  .label = present.contains(id) ? id : adopt(labels[label.value()]),
                                  .optional = isOptional});
                }
            }
            if (!steps.isEmpty()) {
                addSuggestion(wanting.tiers[index], steps);
            }
        }
    }

    LabelId adopt(const Label& foreign) {
        if (const Label* namesake = book_.find(foreign.name)) {
            return namesake->id;
        }
        Label& label = book_.findOrMake(foreign.name);
        label.verb = foreign.verb;
        label.noun = foreign.noun;
        return label.id;
    }

    void addSuggestion(const Annotation& annotation, const QList<Step>& steps) {
        Tier tier = annotation.tier;
        tier.complete = true;
        tier.sourceFingerprint.clear();
        tier.suggestedFingerprint = fingerprintOfSteps(steps);
        if (project_.find(tier.id) != nullptr) {
            edit_.replace(annotation.tier, tier);
        } else {
            edit_.add(tier);
        }
        setSteps(edit_, annotation, steps);
        ++result_.videos;
    }

    Store& store_;
    const SegmentRequest& request_;
    const Job& job_;
    Project project_;
    LabelBook book_;
    Edit edit_{Text::tr("Suggest transcripts")};
    SegmentationResult result_;
};

} // namespace

QString SegmentationResult::summary() const {
    if (videos == 0 && report.failures.isEmpty()) {
        return Text::tr("Every video has a transcript already.");
    }
    const QString done = Text::tr("Suggested transcripts for %1.").arg(countOfVideos(videos));
    return isUntrained ? Text::tr("%1 Training first usually gives better ones.").arg(done) : done;
}

SegmentationResult segmentProject(Store& store, const SegmentRequest& request, const Job& job) {
    if (request.aligning.device == DeviceChoice::Cuda) {
        requireCuda();
    }
    return ProjectSegmenter(store, request, job).run();
}

double meanStepOf(const Video& video, const alignment::Placer& placer, Seconds tick) {
    return alignment::kTicksPerMeanStep * tick / video.duration * static_cast<double>(placer.edges().size() - 1);
}

} // namespace warpline
