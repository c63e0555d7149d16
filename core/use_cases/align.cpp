#include "core/use_cases/align.h"

#include "core/features/cache_claim.h"
#include "core/features/each_footage.h"
#include "core/placing/corpus.h"
#include "core/placing/syllabus.h"
#include "models/alignment/aligner.h"
#include "models/trellis/dispatcher.h"

namespace warpline {
namespace {

using Placed = QList<std::pair<Annotation, alignment::Placement>>;

bool canCarryOn(const TierModel& last, const TierModel& blank) {
    constexpr qsizetype kFewPins = 4;
    return last.kind == blank.kind && last.version == blank.version && last.pooling() == blank.pooling() &&
           last.tiers == blank.tiers && std::abs(std::log2(last.tick / blank.tick)) < 0.3 &&
           std::abs(blank.pinsAtFullFit - last.pinsAtFullFit) <= last.pinsAtFullFit / 2 + kFewPins;
}

/// A syllabus changes with each video that gets its first pin. While most of it stays, that is no reason to start
/// afresh.
void takeOverTiers(TierModel& last, const QList<TierId>& tiers) {
    const QSet<TierId> known(last.tiers.begin(), last.tiers.end());
    if (2 * std::ranges::count_if(tiers, [&](TierId tier) { return known.contains(tier); }) > tiers.size()) {
        auto learned = std::make_shared<alignment::Model>(*last.learned);
        learned->recordings = tiers.size();
        last.learned = std::move(learned);
        last.tiers = tiers;
    }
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
        : store_(store), request_(request), job_(job), project_(store.snapshot()), claim_(project_),
          dispatcher_(dispatcherFor(request.device)) {}

    AlignmentResult run() && {
        project_.requireSighted();
        const std::map<QString, Cohort> cohorts = cohortsOf(project_, request_.tier, result_.report);
        if (cohorts.empty() && result_.report.failures.isEmpty()) {
            throw Failure(project_.path, Text::tr("no video has a transcript, so there is nothing to align."));
        }
        for (const auto& [scope, cohort] : cohorts) {
            alignCohort(scope, cohort);
        }
        for (const auto& [scope, cohort] : cohorts) {
            if (request_.features == FeatureChoice::MotionAndAppearance && result_.noAppearance.isEmpty() &&
                cohort.lacksAppearance(project_)) {
                addAppearance(scope, cohort);
            }
            result_.lacksAppearance |= cohort.lacksAppearance(project_);
        }
        result_.videos = aligned_.size();
        result_.withoutTranscript = std::ranges::count_if(project_.videos, [this](const AnnotatedVideo& each) {
            return std::ranges::none_of(each.tiers,
                                        [this](const Annotation& annotation) { return isListed(annotation); });
        });
        result_.note(dispatcher_.device());
        result_.report.dropRepeats();
        return std::move(result_);
    }

private:
    bool isListed(const Annotation& annotation) const {
        return !annotation.steps.isEmpty() && annotation.tier.complete &&
               (request_.tier.isEmpty() || annotation.tier.name.toCaseFolded() == request_.tier.toCaseFolded());
    }

    void addAppearance(const QString& scope, const Cohort& cohort) {
        QList<Footage> readable = cohort.footage;
        readable.removeIf([this](const Footage& each) { return needsAnalysis(project_, each, Measure::Motion); });
        const AnalysisResult analysis =
            analyseFootage(store_, project_, readable, Measure::Appearance, request_.device, job_);
        result_.add(analysis);
        if (analysis.analysed > 0) {
            alignCohort(scope, cohort);
        }
    }

    void alignCohort(const QString& scope, const Cohort& cohort) {
        const bool wantsAppearance = request_.features != FeatureChoice::Motion;
        std::optional<VersionNumber> version = store_.versions().inUse(scope);
        std::shared_ptr<const Adviser> adviser;
        result_.report.attempt([&] { adviser = Adviser::load(store_, project_, version); });
        if (!adviser ||
            (!wantsAppearance && adviser->version().aligner.kind == alignment::FeatureKind::MotionAndAppearance)) {
            adviser = nullptr;
            version.reset();
        }
        Placed placed;
        std::optional<Ensemble> ensemble;
        const Cohort learners = syllabusOf(cohort.learners());
        const bool isAlone = adviser && adviser->worksAlone(project_, learners.tiers.size());
        if (isAlone) {
            ensemble = Ensemble::around(adviser, project_);
            ensemble->model.version = version;
        } else if (!learners.tiers.isEmpty()) {
            TierModel blank = blankModel(learners, cohort.kindAtHand(project_, wantsAppearance));
            blank.version = version;
            auto last = request_.effort == Effort::Quick ? TierModel::load(store_, scope) : std::nullopt;
            if (last && learners.tiers.size() < cohort.learners().tiers.size()) {
                takeOverTiers(*last, blank.tiers);
            }
            ensemble = fit(learners, {last && canCarryOn(*last, blank) ? *last : blank, adviser}, placed);
        } else {
            result_.report.fail(
                project_.path,
                Text::tr("has only test videos and suggested transcripts, so there is nothing to learn from."));
        }
        if (!ensemble) {
            return;
        }
        placeWithoutLearning(isAlone ? cohort : cohort.without(learners), *ensemble, placed);
        store_.atomically([&] {
            store_.saveModel(scope, ensemble->model.stored());
            for (const auto& [annotation, placement] : std::as_const(placed)) {
                if (!placement.steps.empty() &&
                    store_.saveAlignment(annotation.tier.id, alignmentOf(annotation, placement))) {
                    aligned_ << annotation.tier.video;
                }
            }
        });
    }

    std::optional<Ensemble> fit(const Cohort& learners, Ensemble start, Placed& placed) {
        Corpus corpus(store_, project_, learners, std::move(start), job_, result_.report);
        if (corpus.recordings.empty()) {
            return std::nullopt;
        }
        TierModel& model = corpus.ensemble.model;
        const std::vector<alignment::LabelWords> words = wordsOf(corpus.labels);
        const auto observer = [this](double share) { job_.progress(Text::tr("Aligning"), share); };
        alignment::Fitted fitted =
            model.learned && model.learned->recordings == corpus.recordings.size()
                ? alignment::refit(*model.learned, std::move(corpus.recordings), words, model.kind, observer,
                                   dispatcher_)
                : alignment::align(std::move(corpus.recordings), words, model.kind, observer, dispatcher_);
        model.learned = std::make_shared<alignment::Model>(std::move(fitted.model));
        model.findKin(project_.labels);
        for (qsizetype index = 0; index < corpus.cohort.tiers.size(); ++index) {
            placed.emplace_back(corpus.cohort.tiers.at(index), std::move(fitted.placements[index]));
        }
        return std::move(corpus.ensemble);
    }

    void placeWithoutLearning(const Cohort& cohort, const Ensemble& ensemble, Placed& placed) {
        std::vector<alignment::Placement> placements(cohort.tiers.size());
        result_.report.add(forEachFootage(
            store_, project_, cohort.footage, Measure::Motion, job_, [&](qsizetype index, const FeatureLoader& loader) {
                const Video& video = loader.footage.video;
                placements[index] =
                    ensemble.placerOf(loader, cohort.tiers[index].tier.id)
                        .place(ensemble.model.transcriptOf(cohort.tiers[index].steps, video), video.allFrames());
            }));
        for (qsizetype index = 0; index < cohort.tiers.size(); ++index) {
            placed.emplace_back(cohort.tiers[index], std::move(placements[index]));
        }
    }

    Store& store_;
    const AlignRequest& request_;
    const Job& job_;
    Project project_;
    CacheClaim claim_;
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
