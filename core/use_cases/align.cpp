#include "core/use_cases/align.h"

#include "core/annotation/constraints.h"
#include "core/features/samples.h"
#include "core/placing/tier_model.h"
#include "core/use_cases/analyse.h"
#include "models/alignment/aligner.h"
#include "models/trellis/dispatcher.h"

#include <map>

namespace warpline {
namespace {

/// The tiers that one model serves.
struct Cohort {
    QList<Video> videos;
    QList<Annotation> tiers;
};

/// Numbers labels and words in the order in which they are met, so that spelling and ids cannot sway the result.
class LabelNumbering {
public:
    explicit LabelNumbering(const Project& project) : labels_(project.labelsById()) {}

    LabelIndex indexOf(LabelId id) {
        if (!indices_.contains(id)) {
            indices_.insert(id, LabelIndex(std::ssize(words_)));
            const Label label = labels_.value(id);
            words_.push_back({numberOf(label.verb.isEmpty() ? label.name : label.verb),
                              label.noun.isEmpty() ? std::nullopt : std::optional(numberOf(label.noun))});
        }
        return indices_.value(id);
    }

    const QHash<LabelId, LabelIndex>& indices() const { return indices_; }
    const std::vector<alignment::LabelWords>& words() const { return words_; }

private:
    std::int32_t numberOf(const QString& word) {
        return numbers_.try_emplace(word, static_cast<std::int32_t>(numbers_.size())).first->second;
    }

    QHash<LabelId, Label> labels_;
    QHash<LabelId, LabelIndex> indices_;
    std::map<QString, std::int32_t> numbers_;
    std::vector<alignment::LabelWords> words_;
};

Alignment alignmentOf(const Annotation& annotation, const alignment::Placement& placement) {
    Alignment alignment{annotation.revision};
    for (qsizetype step = 0; step < annotation.steps.size(); ++step) {
        alignment.steps.insert(annotation.steps[step].id, suggestionOf(placement, step));
    }
    return alignment;
}

void alignCohort(Store& store, const Project& project, const Cohort& cohort, trellis::Backend& backend, const Job& job, QSet<VideoId>& aligned,
                 Report& report) {
    Seconds duration{};
    std::int64_t steps = 0;
    for (qsizetype index = 0; index < cohort.videos.size(); ++index) {
        duration += cohort.videos[index].duration;
        steps += cohort.tiers[index].steps.size();
    }
    const Seconds tick = alignment::tickLength(duration, steps);
    const alignment::FeatureKind kind = featureKindOf(cohort.videos.front());
    std::vector<alignment::Ticks> ticks(cohort.videos.size());
    report.add(forEachVideosSamples(store, project, cohort.videos, job, [&](qsizetype index, const auto& samples) {
        ticks[index] = alignment::poolIntoTicks(samples, tick, kind);
    }));

    TierModel model{tick};
    LabelNumbering numbering(project);
    std::vector<alignment::Recording> recordings;
    QList<Annotation> loaded;
    for (qsizetype index = 0; index < cohort.tiers.size(); ++index) {
        if (ticks[index].edges.empty()) {
            continue;
        }
        if (std::ranges::all_of(ticks[index].features.values(), [](float value) { return std::abs(value) < 1e-30F; })) {
            report.warn(cohort.videos[index].name,
                        Text::tr("never changes, so its steps could only be spread evenly."));
        }
        const Annotation& annotation = loaded.emplace_back(cohort.tiers[index]);
        alignment::Transcript transcript = constraintsOf(annotation.steps, cohort.videos[index]);
        for (qsizetype step = 0; step < annotation.steps.size(); ++step) {
            transcript.steps[step].label = numbering.indexOf(annotation.steps[step].label);
        }
        model.tiers << annotation.tier.id;
        recordings.push_back({std::move(ticks[index]), std::move(transcript)});
    }
    if (recordings.empty()) {
        return;
    }

    alignment::Fitted fitted = alignment::align(std::move(recordings), numbering.words(), kind,
                                                [&](double share) { job.progress(Text::tr("Aligning"), share); }, backend);
    model.labels = numbering.indices();
    model.learned = std::make_shared<alignment::Model>(std::move(fitted.model));
    store.atomically([&] {
        store.saveModel(scopeOf(cohort.videos.front(), loaded.front().tier), model.stored());
        for (qsizetype index = 0; index < loaded.size(); ++index) {
            if (store.saveAlignment(loaded[index].tier.id, alignmentOf(loaded[index], fitted.placements[index]))) {
                aligned << loaded[index].tier.video;
            }
        }
    });
}

trellis::Dispatcher dispatcherFor(DeviceChoice device) {
    try {
        return trellis::Dispatcher(device);
    } catch (const NoDevice& reason) {
        throw Failure(Text::tr("There is no CUDA device to use: %1.").arg(QString::fromUtf8(reason.what())));
    }
}

} // namespace

QString AlignmentResult::summary() const {
    const QString done = device.isEmpty() ? Text::tr("Aligned %1.").arg(countOfVideos(videos)) : Text::tr("Aligned %1 on %2.").arg(countOfVideos(videos), device);
    return withoutTranscript == 0 ? done
                                  : Text::tr("%1 No transcript yet: %2.").arg(done, countOfVideos(withoutTranscript));
}

AlignmentResult alignProject(Store& store, const AlignRequest& request, const Job& job) {
    const QString& tier = request.tier;
    const Project project = store.snapshot();
    project.requireTier(tier);
    AlignmentResult result;
    std::map<QString, Cohort> cohorts;
    for (const auto& [video, tiers] : project.videos) {
        bool hasTranscript = false;
        for (const Annotation& annotation : tiers) {
            const QString name = annotation.tier.name.toCaseFolded();
            if (annotation.steps.isEmpty() || !annotation.tier.complete ||
                (!tier.isEmpty() && name != tier.toCaseFolded())) {
                continue;
            }
            hasTranscript = true;
            if (!isPossible(annotation.steps, video)) {
                result.report.fail(video.name, Text::tr("has more steps than frames."));
                continue;
            }
            Cohort& cohort = cohorts[scopeOf(video, annotation.tier)];
            cohort.videos << video;
            cohort.tiers << annotation;
        }
        result.withoutTranscript += hasTranscript ? 0 : 1;
    }
    if (result.withoutTranscript == project.videos.size()) {
        throw Failure(project.path, Text::tr("no video has a transcript, so there is nothing to align."));
    }

    trellis::Dispatcher dispatcher = dispatcherFor(request.device);
    QSet<VideoId> aligned;
    for (const auto& [scope, cohort] : cohorts) {
        alignCohort(store, project, cohort, dispatcher, job, aligned, result.report);
    }
    result.videos = aligned.size();
    result.device = QString::fromStdString(dispatcher.deviceInUse().value_or(""));
    if (const std::optional<std::string>& fault = dispatcher.fault()) {
        result.report.warnings << Text::tr("The graphics card failed (%1), so the processor did the work.").arg(QString::fromStdString(*fault));
    }
    result.report.failures.removeDuplicates(); // a bad video fails once for each of its tiers
    return result;
}

} // namespace warpline
