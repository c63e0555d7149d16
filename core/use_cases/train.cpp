#include "core/use_cases/train.h"

#include "core/placing/syllabus.h"
#include "core/use_cases/versions.h"
#include "models/d3tw/trainer.h"

#include <QElapsedTimer>

namespace warpline {
namespace {

constexpr qsizetype kFewestVideos = 3;
constexpr qint64 kMillisecondsBetweenCheckpoints = 10'000;

/// A number for each video: its subject's, unless there are too few of those to leave one out.
std::vector<std::size_t> groupsOf(const Cohort& cohort) {
    std::vector<std::size_t> groups;
    for (const bool bySubject : {true, false}) {
        QHash<QString, std::size_t> numbers;
        groups.clear();
        for (const auto& [video, region] : cohort.footage) {
            const QString key =
                bySubject && !video.subject.isEmpty() ? video.subject.toCaseFolded() : video.id.toString();
            groups.push_back(*numbers.insert(key, numbers.value(key, numbers.size())));
        }
        if (numbers.size() >= kFewestVideos) {
            break;
        }
    }
    return groups;
}

class ScopeTrainer {
public:
    ScopeTrainer(Store& store, const Project& project, const QString& scope, const Cohort& cohort,
                 const TrainRequest& request, const Job& job, TrainingResult& result)
        : store_(store), project_(project), scope_(scope), cohort_(cohort), request_(request), job_(job),
          result_(result) {}

    void run() {
        if (request_.aligning.features == FeatureChoice::MotionAndAppearance) {
            result_.add(
                analyseFootage(store_, project_, cohort_.footage, Measure::Appearance, request_.aligning.device, job_));
        }
        std::optional<Version> version = resumed();
        result_.hasResumed |= version.has_value();
        shelve(version ? std::move(*version) : trainedAfresh());
    }

private:
    Corpus corpusFor(TierModel model) const {
        // A model with no scorers says that the ticks are to be the paper's.
        model.learned = request_.recipe.buildsOnAligner ? nullptr : std::make_shared<alignment::Model>();
        Corpus corpus(store_, project_, syllabusOf(cohort_.learners()), {std::move(model)}, job_, result_.report);
        if (corpus.cohort.tiers.size() < kFewestVideos) {
            throw Failure(project_.path, Text::tr("training needs at least %1 videos with a transcript, besides test "
                                                  "videos, and the tier \"%2\" has %3.")
                                             .arg(QString::number(kFewestVideos), cohort_.tiers.first().tier.name,
                                                  QString::number(corpus.cohort.tiers.size())));
        }
        return corpus;
    }

    TierModel blank() const {
        return blankModel(syllabusOf(cohort_.learners()),
                          cohort_.kindAtHand(project_, request_.aligning.features != FeatureChoice::Motion));
    }

    Version trainedAfresh() {
        Version version{{request_.recipe}};
        train(version, corpusFor(blank()));
        return version;
    }

    std::optional<Version> resumed() try {
        const QByteArray saved = request_.mayResume ? store_.versions().checkpoint(scope_) : QByteArray();
        Version version;
        const TierModel now = blank();
        if (!Report().attempt([&] { version = Version::parse(saved, {}); }) ||
            version.model.recipe != request_.recipe || version.aligner.kind != now.kind) {
            return std::nullopt;
        }
        TierModel asThen = version.aligner;
        asThen.tiers = now.tiers;
        const Corpus corpus = corpusFor(asThen);
        if (corpus.ensemble.model.tiers != version.aligner.tiers || wordsOf(corpus.labels) != version.model.labels) {
            return std::nullopt;
        }
        train(version, corpus);
        return version;
    } catch (const d3tw::OtherRecordings&) {
        return std::nullopt;
    }

    void train(Version& version, const Corpus& corpus) {
        const std::vector<std::size_t> folds = d3tw::foldsOf(groupsOf(corpus.cohort), request_.recipe);
        version.aligner = corpus.ensemble.model;
        version.featureWidth = corpus.cohort.footage.first().video.featureWidth;
        version.labels = corpus.labels;
        version.model.kind = version.aligner.kind;
        version.model.labels = wordsOf(corpus.labels);
        version.transcripts.clear();
        for (std::size_t index = 0; const TierId tier : std::as_const(version.aligner.tiers)) {
            if (version.folds.value(tier, folds[index]) != folds[index]) {
                throw d3tw::OtherRecordings();
            }
            version.folds.insert(tier, folds[index]);
            version.transcripts.push_back(corpus.recordings[index++].transcript.steps);
        }
        QElapsedTimer sinceSaving;
        sinceSaving.start();
        const auto save = [&] {
            version.aligner.learned = version.model.aligner;
            if (!version.model.losses.empty()) {
                store_.versions().setCheckpoint(scope_, version.bytes());
            }
            sinceSaving.restart();
        };
        const d3tw::Observer observer{[this](double share) { job_.progress(Text::tr("Training"), share); },
                                      [&] {
                                          request_.onEpoch(version.model.losses);
                                          if (sinceSaving.hasExpired(kMillisecondsBetweenCheckpoints)) {
                                              save();
                                          }
                                      }};
        try {
            const d3tw::Effort effort =
                d3tw::train(version.model, corpus.recordings, folds, request_.aligning.device, observer);
            result_.note(effort.device);
            result_.inLessons += effort.inLessons;
            result_.inTrellis += effort.inTrellis;
        } catch (const Cancelled&) {
            save();
            throw;
        } catch (const d3tw::Diverged&) {
            store_.versions().setCheckpoint(scope_, {});
            throw Failure(
                project_.path,
                Text::tr("training failed, because its loss stopped being a number. The model in use is unchanged."));
        }
        save();
    }

    void shelve(Version version) {
        VersionSummary summary = VersionSummary::of(version);
        const QByteArray bytes = version.bytes();
        std::shared_ptr<const Adviser> incumbent;
        // A damaged one is no rival.
        Report().attempt([&] { incumbent = Adviser::load(store_, project_, store_.versions().inUse(scope_)); });
        summary.examination = examine(store_, project_, cohort_,
                                      std::make_shared<Adviser>(std::move(version), project_.labels), incumbent, job_);
        summary.scope = scope_;
        result_.versions << shelveVersion(store_, summary, bytes);
    }

    Store& store_;
    const Project& project_;
    const QString& scope_;
    const Cohort& cohort_;
    const TrainRequest& request_;
    const Job& job_;
    TrainingResult& result_;
};

} // namespace

QString TrainingResult::summary() const {
    QStringList sentences;
    if (hasResumed) {
        sentences << Text::tr("Carried on from a checkpoint.");
    }
    for (const VersionSummary& version : versions) {
        const QString number = QString::number(version.number.value());
        if (version.examination.decisive().isEmpty()) {
            sentences << Text::tr(
                             "Version %1 is in use. It is unchecked, since there is no confirmed work to score it on.")
                             .arg(number);
        } else {
            sentences
                << (version.isInUse
                        ? Text::tr("Version %1 is in use: %2 before, on confirmed work that it did not see.")
                        : Text::tr(
                              "Version %1 is kept but not used: %2 before, on confirmed work that it did not see."))
                       .arg(number, version.scoreText());
        }
    }
    return versions.isEmpty() ? Text::tr("Nothing was trained.") : sentences.join(u' ');
}

TrainingResult trainProject(Store& store, const TrainRequest& request, const Job& job) {
    const Project project = store.snapshot();
    project.requireSighted();
    TrainingResult result;
    const std::map<QString, Cohort> cohorts = cohortsOf(project, request.aligning.tier, result.report);
    if (cohorts.empty()) {
        throw Failure(project.path, Text::tr("no video has a transcript, so there is nothing to train on."));
    }
    if (request.aligning.device == DeviceChoice::Cuda) {
        requireCuda();
    }
    for (const auto& each : cohorts) {
        result.report.attempt(
            [&] { ScopeTrainer(store, project, each.first, each.second, request, job, result).run(); });
    }
    if (request.aligns && !result.versions.isEmpty()) {
        AlignRequest aligning = request.aligning;
        aligning.features = aligning.features == FeatureChoice::Motion ? FeatureChoice::Motion : FeatureChoice::AtHand;
        result.add(alignProject(store, aligning, job));
    }
    result.report.dropRepeats();
    return result;
}

} // namespace warpline
