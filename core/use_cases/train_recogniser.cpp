#include "core/use_cases/train_recogniser.h"

#include "core/knowledge/librarian.h"
#include "core/recognition/lookout.h"
#include "core/recognition/recogniser.h"
#include "core/use_cases/versions.h"
#include "models/dark/trainer.h"

#include <ranges>

namespace warpline {
namespace {

constexpr qsizetype kFewestClips = 4;

/// Confirmed clips that could be read.
struct Sightings {
    QList<ConfirmedClip> clips;
    QList<Sight> sights;

    Sightings where(const std::function<bool(const ConfirmedClip&)>& isWanted) const {
        Sightings chosen;
        for (qsizetype index = 0; index < clips.size(); ++index) {
            if (isWanted(clips[index])) {
                chosen.clips << clips[index];
                chosen.sights << sights[index];
            }
        }
        return chosen;
    }
};

class RecogniserTraining {
public:
    RecogniserTraining(Store& store, DeviceChoice device, const Job& job)
        : store_(store), project_(store.snapshot()), device_(device), job_(job) {
        project_.requireSighted();
        glossary_.add(project_);
    }

    TrainingResult run(dark::Recipe recipe) && {
        const Sightings all = lookAtAll();
        const Sightings own = all.where([](const ConfirmedClip& each) { return !each.isTest; });
        requireEnough(own.clips);
        const auto several =
            std::ranges::count_if(own.clips, [](const ConfirmedClip& each) { return each.actions.size() > 1; });
        recipe.isMultiLabel |= 5 * several > own.clips.size();

        const dark::Knowledge knowledge = Librarian(project_, device_, job_, result_).knowledge(glossary_, recipe);
        const auto networks = dark::loadNetworks(device_, own.sights.size() * kFeatureWidths.verb);
        dark::Trainer trainer(knowledge, *networks, [this](double share) { job_.progress(stage_, share); });
        RecogniserVersion version{trainer.train(examplesOf(own, recipe), recipe),
                                  {glossary_.spellings(dark::Part::Verb), glossary_.spellings(dark::Part::Noun)}};
        std::ranges::transform(own.clips, std::back_inserter(version.learnedFrom), &ConfirmedClip::identity);

        VersionSummary summary = VersionSummary::of(version);
        for (std::size_t epoch = 0; epoch < trainer.losses().verb.size(); ++epoch) {
            summary.losses.push_back({trainer.losses().verb[epoch], trainer.losses().noun[epoch]});
        }
        stage_ = Text::tr("Scoring the new version");
        summary.examination = examine(version.model, trainer, knowledge, own, all.where(&ConfirmedClip::isTest));
        result_.note(networks->device());
        result_.versions << shelveVersion(store_, summary, version.bytes());
        return std::move(result_);
    }

private:
    void requireEnough(const QList<ConfirmedClip>& clips) const {
        if (clips.size() < kFewestClips) {
            throw Failure(
                project_.path,
                (Text::tr(
                     "a recogniser needs at least %1 examples or confirmed segments with pictures, and there are %2. ")
                     .arg(kFewestClips)
                     .arg(clips.size()) +
                 result_.report.failures.value(0))
                    .trimmed());
        }
    }

    Sightings lookAtAll() {
        const QList<ConfirmedClip> confirmed = confirmedClips(project_);
        requireEnough(confirmed);
        const auto clips = confirmed | std::views::transform(&ConfirmedClip::clip) | std::ranges::to<QList<Clip>>();
        Sightings found;
        for (qsizetype index = 0;
             const std::optional<Sight>& sight : Lookout(device_).look(store_, project_, clips, job_, result_)) {
            if (sight) {
                found.clips << confirmed[index];
                found.sights << *sight;
            }
            ++index;
        }
        return found;
    }

    dark::Examples examplesOf(const Sightings& sightings, const dark::Recipe& recipe) {
        dark::Examples examples{viewsOf(sightings.sights, recipe)};
        for (const ConfirmedClip& each : sightings.clips) {
            std::ranges::transform(each.actions, std::back_inserter(examples.actions.emplace_back()),
                                   [this](const Action& action) { return glossary_.add(action); });
            examples.groups.push_back(qHash(each.group.toCaseFolded(), 0));
        }
        return examples;
    }

    void mark(Marks& marks, const dark::Scorer& challenger, const Recogniser& incumbent, const Sightings& asked) {
        const dark::Examples examples = examplesOf(asked, challenger.model().recipe);
        const QList<QList<Proposal>> before = incumbent.rank(asked.sights, 1);
        challenger.score(examples.sights, [&](std::int64_t row, const dark::Scores& scores) {
            const std::int64_t cell = std::ranges::max_element(scores.pairs.values()) - scores.pairs.values().begin();
            const dark::Pair guess{dark::Node(cell / scores.pairs.columns()),
                                   dark::Node(cell % scores.pairs.columns())};
            marks.challenger.right += std::ranges::count(examples.actions[row], guess);
            marks.incumbent.right +=
                std::ranges::count(examples.actions[row], glossary_.find(before[row].value(0).action));
            marks.incumbent.frames = ++marks.challenger.frames;
        });
    }

    /// Each half of the clips that are new to the incumbent is put to a model that has learned from all others.
    Examination examine(const dark::Model& model, dark::Trainer& trainer, const dark::Knowledge& knowledge,
                        const Sightings& own, const Sightings& tests) {
        RecogniserVersion previous;
        Report().attempt([&] { previous = recogniserInUse(store_); }); // a damaged one is no rival
        const QSet<QString> old(previous.learnedFrom.begin(), previous.learnedFrom.end());
        const auto isNew = [&](const ConfirmedClip& each) { return !old.contains(each.identity); };
        const Recogniser incumbent(previous, project_, {}, device_, job_, result_);
        QSet<QString> groups;
        std::ranges::for_each(own.where(isNew).clips, [&](const ConfirmedClip& each) { groups << each.group; });
        const auto keyOfHalf = groups.size() >= kFewestClips ? &ConfirmedClip::group : &ConfirmedClip::identity;
        QHash<QString, qsizetype> halves;
        for (const ConfirmedClip& each : own.where(isNew).clips) {
            halves.insert(each.*keyOfHalf, halves.value(each.*keyOfHalf, halves.size() % 2));
        }
        Examination examination;
        for (qsizetype half = 0; half < std::min<qsizetype>(halves.size(), 2); ++half) {
            const auto isAsked = [&](const ConfirmedClip& each) {
                return isNew(each) && halves[each.*keyOfHalf] == half;
            };
            const dark::Model stand = trainer.retrain(examplesOf(own.where(std::not_fn(isAsked)), model.recipe), model);
            mark(examination.confirmed, dark::Scorer(stand, knowledge), incumbent, own.where(isAsked));
        }
        mark(examination.test, dark::Scorer(model, knowledge), incumbent, tests.where(isNew));
        return examination;
    }

    Store& store_;
    Project project_;
    DeviceChoice device_;
    const Job& job_;
    Glossary glossary_;
    QString stage_ = Text::tr("Training the recogniser");
    TrainingResult result_;
};

} // namespace

TrainingResult trainRecogniser(Store& store, const dark::Recipe& recipe, DeviceChoice device, const Job& job) try {
    if (device == DeviceChoice::Cuda) {
        requireCuda();
    }
    return RecogniserTraining(store, device, job).run(recipe);
} catch (const dark::Diverged&) {
    throw Failure(Text::tr("Training failed, because its loss stopped being a number. The model in use is unchanged."));
}

} // namespace warpline
