#include "core/use_cases/align.h"

#include "core/placing/cohort.h"
#include "core/placing/tier_model.h"
#include "core/use_cases/status.h"
#include "models/alignment/aligner.h"
#include "models/trellis/dispatcher.h"

namespace warpline {
namespace {

using alignment::FeatureKind;

/// Numbers new labels, and all words, in the order in which they are met, so that spelling and ids cannot sway the
/// result.
std::vector<alignment::LabelWords> numberLabels(QHash<LabelId, LabelIndex>& indices, const QList<Annotation>& tiers,
                                                const Project& project) {
    for (const Annotation& annotation : tiers) {
        for (const Step& step : annotation.steps) {
            indices.insert(step.label, indices.value(step.label, LabelIndex(indices.size())));
        }
    }
    const QHash<LabelId, Label> known = project.labelsById();
    std::vector<Label> labels(indices.size());
    for (const auto& [id, index] : indices.asKeyValueRange()) {
        labels[index.value()] = known.value(id);
    }
    std::map<QString, std::int32_t> numbers;
    const auto numberOf = [&](const QString& word) {
        return numbers.try_emplace(word, static_cast<std::int32_t>(numbers.size())).first->second;
    };
    std::vector<alignment::LabelWords> words;
    words.reserve(labels.size());
    for (const Label& label : labels) {
        words.push_back({numberOf(label.verb.isEmpty() ? label.name : label.verb),
                         label.noun.isEmpty() ? std::nullopt : std::optional(numberOf(label.noun))});
    }
    return words;
}

Alignment alignmentOf(const Annotation& annotation, const alignment::Placement& placement) {
    Alignment alignment{annotation.revision};
    for (qsizetype step = 0; step < annotation.steps.size(); ++step) {
        alignment.steps.insert(annotation.steps[step].id, suggestionOf(placement, step));
    }
    return alignment;
}

bool lacksAppearance(const Cohort& cohort) {
    return std::ranges::any_of(cohort.footage,
                               [](const Footage& each) { return needsAnalysis(each, Measure::Appearance); });
}

/// What a full fit of these tiers starts from.
TierModel blankModel(const Cohort& cohort, FeatureKind kind) {
    TierModel model{.kind = kind};
    Seconds duration{};
    std::int64_t steps = 0;
    for (qsizetype index = 0; index < cohort.tiers.size(); ++index) {
        duration += cohort.footage[index].video.duration;
        steps += cohort.tiers[index].steps.size();
        model.pinsAtFullFit += std::ranges::count_if(cohort.tiers[index].steps, &Step::hasPins);
        model.tiers << cohort.tiers[index].tier.id;
    }
    model.tick = alignment::tickLength(duration, steps);
    return model;
}

bool canCarryOn(const TierModel& last, const TierModel& blank) {
    constexpr qsizetype kFewPins = 4;
    return last.kind == blank.kind && last.tiers == blank.tiers && std::abs(std::log2(last.tick / blank.tick)) < 0.3 &&
           std::abs(blank.pinsAtFullFit - last.pinsAtFullFit) <= last.pinsAtFullFit / 2 + kFewPins;
}

trellis::Dispatcher dispatcherFor(DeviceChoice device) {
    try {
        return trellis::Dispatcher(device);
    } catch (const NoDevice& reason) {
        throw Failure(Text::tr("There is no CUDA device to use: %1.").arg(QString::fromUtf8(reason.what())));
    }
}

/// One run of the use case, over the project as it was at the start.
class ProjectAligner {
public:
    ProjectAligner(Store& store, const AlignRequest& request, const Job& job)
        : store_(store), request_(request), job_(job), project_(store.snapshot()),
          dispatcher_(dispatcherFor(request.device)) {}

    AlignmentResult run() && {
        std::map<QString, Cohort> cohorts = cohortsOf(project_, request_.tier, result_.report);
        if (cohorts.empty() && result_.report.failures.isEmpty()) {
            throw Failure(project_.path, Text::tr("no video has a transcript, so there is nothing to align."));
        }
        for (auto& [scope, cohort] : cohorts) {
            alignCohort(scope, cohort);
        }
        for (auto& [scope, cohort] : cohorts) {
            if (request_.features == FeatureChoice::MotionAndAppearance && result_.noAppearance.isEmpty() &&
                lacksAppearance(cohort)) {
                addAppearance(scope, cohort);
            }
            result_.lacksAppearance |= lacksAppearance(cohort);
        }
        result_.videos = aligned_.size();
        result_.withoutTranscript = std::ranges::count_if(project_.videos, [this](const AnnotatedVideo& each) {
            return std::ranges::none_of(each.tiers,
                                        [this](const Annotation& annotation) { return isListed(annotation); });
        });
        result_.device = QString::fromStdString(dispatcher_.deviceInUse().value_or(result_.device.toStdString()));
        if (const std::optional<std::string>& fault = dispatcher_.fault()) {
            result_.deviceFault = describeDeviceFault(*fault);
        }
        result_.report.failures.removeDuplicates(); // a bad video fails once for each of its tiers
        result_.report.warnings.removeDuplicates();
        return std::move(result_);
    }

private:
    bool isListed(const Annotation& annotation) const {
        return !annotation.steps.isEmpty() && annotation.tier.complete &&
               (request_.tier.isEmpty() || annotation.tier.name.toCaseFolded() == request_.tier.toCaseFolded());
    }

    void addAppearance(const QString& scope, Cohort& cohort) {
        const AnalysisResult analysis =
            analyseFootage(store_, project_, cohort.footage, Measure::Appearance, request_.device, job_);
        result_.report.add(analysis.report);
        result_.noAppearance = analysis.noAppearance;
        result_.device = analysis.device;
        result_.deviceFault = analysis.deviceFault;
        if (!lacksAppearance(cohort)) {
            alignCohort(scope, cohort);
        }
    }

    FeatureKind kindFor(const Cohort& cohort) const {
        if (cohort.footage.front().video.hasFeatures()) {
            return FeatureKind::General;
        }
        // A missing video will be left out, and must not hold the others back.
        const bool isComplete = std::ranges::none_of(cohort.footage, [this](const Footage& each) {
            return needsAnalysis(each, Measure::Appearance) && missingFileOf(project_, each.video).isEmpty();
        });
        return request_.features != FeatureChoice::Motion && isComplete ? FeatureKind::MotionAndAppearance
                                                                        : FeatureKind::Motion;
    }

    /// Takes the videos that cannot be read out of the cohort.
    std::vector<alignment::Recording> load(Cohort& cohort, const TierModel& model) {
        std::vector<alignment::Recording> recordings(cohort.tiers.size());
        result_.report.add(forEachFootage(store_, project_, cohort.footage, Measure::Motion, job_,
                                          [&](qsizetype index, const FeatureLoader& loader) {
                                              recordings[index].ticks = loader.ticks(model.tick, model.kind);
                                          }));
        for (qsizetype index = cohort.tiers.size() - 1; index >= 0; --index) {
            const std::span<const float> values = recordings[index].ticks.features.values();
            if (values.empty()) {
                recordings.erase(recordings.begin() + index);
                cohort.footage.removeAt(index);
                cohort.tiers.removeAt(index);
            } else if (std::ranges::all_of(values, [](float value) { return std::abs(value) < 1e-30F; })) {
                result_.report.warn(cohort.footage[index].video.name,
                                    Text::tr("never changes, so its steps could only be spread evenly."));
            }
        }
        return recordings;
    }

    void alignCohort(const QString& scope, Cohort& cohort) {
        TierModel model = blankModel(cohort, kindFor(cohort));
        if (auto last = request_.effort == Effort::Quick ? TierModel::load(store_, scope) : std::nullopt;
            last && canCarryOn(*last, model)) {
            model = std::move(*last);
        }
        std::vector<alignment::Recording> recordings = load(cohort, model);
        if (recordings.empty()) {
            return;
        }
        if (cohort.tiers.size() != model.tiers.size()) {
            model.learned = nullptr;
            model.tiers = blankModel(cohort, model.kind).tiers;
        }
        const std::vector<alignment::LabelWords> words = numberLabels(model.labels, cohort.tiers, project_);
        for (qsizetype index = 0; index < cohort.tiers.size(); ++index) {
            recordings[index].transcript =
                model.transcriptOf(cohort.tiers.at(index).steps, cohort.footage[index].video);
        }
        const auto observer = [this](double share) { job_.progress(Text::tr("Aligning"), share); };
        alignment::Fitted fitted =
            model.learned
                ? alignment::refit(*model.learned, std::move(recordings), words, model.kind, observer, dispatcher_)
                : alignment::align(std::move(recordings), words, model.kind, observer, dispatcher_);
        model.learned = std::make_shared<alignment::Model>(std::move(fitted.model));
        store_.atomically([&] {
            store_.saveModel(scope, model.stored());
            for (qsizetype index = 0; index < cohort.tiers.size(); ++index) {
                const Annotation& annotation = cohort.tiers.at(index);
                if (store_.saveAlignment(annotation.tier.id, alignmentOf(annotation, fitted.placements[index]))) {
                    aligned_ << annotation.tier.video;
                }
            }
        });
    }

    Store& store_;
    const AlignRequest& request_;
    const Job& job_;
    Project project_;
    trellis::Dispatcher dispatcher_;
    QSet<VideoId> aligned_;
    AlignmentResult result_;
};

} // namespace

QString AlignmentResult::summary() const {
    const QString done = device.isEmpty() ? Text::tr("Aligned %1.").arg(countOfVideos(videos))
                                          : Text::tr("Aligned %1 on %2.").arg(countOfVideos(videos), device);
    return withoutTranscript == 0 ? done
                                  : Text::tr("%1 No transcript yet: %2.").arg(done, countOfVideos(withoutTranscript));
}

AlignmentResult alignProject(Store& store, const AlignRequest& request, const Job& job) {
    return ProjectAligner(store, request, job).run();
}

void requireCuda() {
    dispatcherFor(DeviceChoice::Cuda);
}

} // namespace warpline
