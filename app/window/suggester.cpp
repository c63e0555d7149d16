#include "app/window/suggester.h"

#include "app/window/settings.h"
#include "core/editing/fact_edits.h"
#include "core/recognition/lookout.h"

namespace warpline {

/// The workers' own. Both queues share the lookout, and only the first uses the rest.
struct Suggester::Workshop {
    DeviceChoice device = chosenDevice();
    Lookout lookout{device};
    std::optional<Recogniser> recogniser;
    int generation = -1;
    std::optional<VersionNumber> version;

    Suggestions answer(Store& store, const Project& project, const Clip& clip, int wanted, const Job& job) {
        constexpr qsizetype kListed = 12;
        ComputingNotes notes;
        if (const auto inUse = store.versions(Method::Dark).inUse({});
            !recogniser || generation != wanted || version != inUse) {
            recogniser.emplace(recogniserInUse(store), project, dark::ByPart<QStringList>(), device, job, notes);
            generation = wanted;
            version = inUse;
        }
        const std::optional<Sight> sight = lookout.look(store, project, {clip}, job, notes).first();
        if (!sight) {
            return {.note = notes.report.failures.first()};
        }
        Suggestions found{.note = tr("◇ marks a word that it has seen no example of."),
                          .proposals = recogniser->rank({*sight}, kListed).first()};
        if (!recogniser->isTrained()) {
            found.note = tr("These are guesses from the words alone. Confirm some segments, then retrain.");
            std::ranges::for_each(found.proposals, [](Proposal& proposal) { proposal.isUnseen = {}; });
        }
        return found;
    }
};

Suggester::Suggester(Desk& desk, Coach& coach) : desk_(desk), workshop_(std::make_shared<Workshop>()) {
    connect(&desk, &Desk::sceneChanged, this, &Suggester::follow);
    connect(&desk.playback(), &Playback::moved, this, &Suggester::follow);
    connect(&coach, &Coach::versionsChanged, this, &Suggester::forget);
    connect(&desk, &Desk::projectOpened, this, [this] {
        isLeaving_ = jobs_.isBusy();
        jobs_.cancel();
    });
    connect(&desk, &Desk::projectChanged, this, [this] {
        const Project& now = desk_.project();
        if (now.path != known_.path || now.labels != known_.labels || now.facts != known_.facts ||
            now.examples != known_.examples) {
            known_ = now;
            forget();
        }
    });
    connect(&jobs_, &JobQueue::failed, this, [this](const QString& message) { trouble_ = message; });
    connect(&jobs_, &JobQueue::cancelled, this,
            [this] { trouble_ = isLeaving_ ? QString() : tr("Suggesting has been stopped."); });
    connect(
        &jobs_, &JobQueue::busyChanged, this,
        [this](bool isBusy) {
            if (!isBusy) {
                follow();
            }
        },
        Qt::QueuedConnection);
}

void Suggester::setWanted(bool isWanted) {
    isWanted_ = isWanted;
    if (isWanted) {
        follow();
    } else {
        ahead_.cancel();
    }
}

void Suggester::tryAgain() {
    mayDownload_ = true;
    forget();
}

void Suggester::forget() {
    ++generation_;
    answered_.reset();
    trouble_.clear();
    follow();
}

std::optional<StepIndex> Suggester::stepInHand() const {
    const ShownTier* tier = desk_.tier();
    const std::optional<StepIndex> selected = desk_.scene().selectedStep();
    const std::optional<StepIndex> step =
        selected || tier == nullptr ? selected : tier->stepAt(desk_.playback().position());
    return step && *step < tier->end() && !tier->frames(*step).empty() ? step : std::nullopt;
}

Clip Suggester::clipOf(StepIndex step) const {
    const ShownTier& tier = *desk_.tier();
    return Clip::ofSegment(desk_.project(), tier.video, tier.annotation.tier, tier.frames(step));
}

void Suggester::follow() {
    if (!isWanted_ || desk_.isProposing()) {
        return;
    }
    const std::optional<StepIndex> step = stepInHand();
    Suggestions now{step ? desk_.scene().labels[desk_.tier()->step(*step).label].name : QString()};
    if (desk_.project().isBlind) {
        now.note = tr("A blind copy shows no suggestions.");
    } else if (!step) {
        now.note = tr("Select a segment, or put the playhead on one, to see what it may show.");
    } else if (!desk_.tier()->video.hasMedia()) {
        now.note = tr("Suggestions need pictures, and this video has only features.");
    } else if (answered_ == clipOf(*step)) {
        now = {now.label, answer_.note, answer_.proposals};
    } else if (!trouble_.isEmpty()) {
        now = {now.label, trouble_, {}, tr("Try again")};
    } else if (!mayDownload_ && !isAtHand(imageTextModel().weights)) {
        now = {now.label,
               tr("Suggestions need a model that knows pictures and words. Your videos stay on this computer."),
               {},
               tr("Download it (0.9 GB)")};
    } else {
        now.note = tr("Looking…");
        if (!jobs_.isBusy()) {
            ask(*step);
        }
    }
    if (now != std::exchange(shown_, now)) {
        emit changed(now);
    }
}

void Suggester::ask(StepIndex step) {
    isLeaving_ = false;
    if (workshop_->device != chosenDevice()) {
        workshop_ = std::make_shared<Workshop>();
    }
    desk_.runOnStore(jobs_, [this, workshop = workshop_, project = desk_.project(), clip = clipOf(step),
                             wanted = generation_](Store& store, const Job& job) {
        return [this, clip, wanted, found = workshop->answer(store, project, clip, wanted, job)] {
            answered_ = wanted == generation_ ? std::optional(clip) : std::nullopt;
            answer_ = found;
            lookAhead();
        };
    });
}

void Suggester::lookAhead() {
    constexpr std::int64_t kStepsAhead = 2;
    const std::optional<StepIndex> from = stepInHand();
    if (!from || !isWanted_ || ahead_.isBusy() || answered_ != clipOf(*from)) {
        return;
    }
    QList<Clip> clips;
    for (StepIndex step = *from + 1; step < desk_.tier()->end() && step <= *from + kStepsAhead; ++step) {
        if (!desk_.tier()->frames(step).empty()) {
            clips << clipOf(step);
        }
    }
    desk_.runOnStore(ahead_, [workshop = workshop_, project = desk_.project(), clips](Store& store, const Job& job) {
        ComputingNotes ignored;
        workshop->lookout.look(store, project, clips, job, ignored);
        return [] {};
    });
}

void Suggester::accept(const Action& action) {
    if (const std::optional<StepIndex> step = stepInHand(); step && answered_ == clipOf(*step)) {
        desk_.edit([&] { return relabelAs(desk_.project(), *desk_.tier(), *step, action); });
    }
}

} // namespace warpline
