#include "app/window/learner.h"

#include "app/window/settings.h"
#include "core/features/pretrained.h"
#include "core/placing/cohort.h"
#include "core/use_cases/affordance.h"
#include "core/use_cases/check.h"
#include "core/use_cases/keep_cache.h"

#include <algorithm>

namespace warpline {
namespace {

constexpr std::chrono::seconds kPauseBeforeRefit{2};

template <class Record>
bool changesRegion(const Edit& edit) {
    return std::ranges::any_of(edit.of<Record>(), [](const Change<Record>& change) {
        return change.before && change.after && change.before->region != change.after->region;
    });
}

bool changesSplit(const Change<Video>& change) {
    return change.before && change.after && change.before->isTest != change.after->isTest;
}

bool changesTranscript(const Change<Step>& change) {
    return !change.before || !change.after || change.before->label != change.after->label ||
           change.before->position != change.after->position;
}

} // namespace

Learner::Learner(Desk& desk, ProjectFiles& files) : desk_(desk), files_(files) {
    refitTimer_.setSingleShot(true);
    connect(&refitTimer_, &QTimer::timeout, this, &Learner::refit);
    connect(&desk, &Desk::projectOpened, this, &Learner::startOver);
    connect(&desk, &Desk::edited, this, &Learner::noteEdit);
    connect(&files, &ProjectFiles::aligning, &refits_, &JobQueue::cancel);
    connect(&files, &ProjectFiles::aligning, &checks_, &JobQueue::cancel);
    connect(&files, &ProjectFiles::aligned, this, [this](const AlignmentResult& result) {
        needsCheck_ = true;
        noteFit(result);
    });
    connect(&desk, &Desk::videoOpened, this, [this] {
        if (Session* session = desk_.session(); session != nullptr && isHolding_ && desk_.video() != nullptr) {
            session->holdStill(desk_.video()->video.id);
        }
    });
    // However a refit ends, the hold lasts until its result has been read.
    connect(&refits_, &JobQueue::busyChanged, this, [this](bool isBusy) {
        if (!isBusy && isHolding_ && desk_.session() != nullptr) {
            desk_.session()->synchronise([this] {
                isHolding_ = false;
                desk_.session()->holdStill({});
            });
        }
    });
    connect(&measuring_, &JobQueue::cancelled, this, [this] { mayMeasure_ = false; });
    connect(&measuring_, &JobQueue::busyChanged, this, [this](bool isBusy) {
        if (!isBusy && resumesWhenIdle_) {
            resumeMeasuring();
        }
    });
}

void Learner::startOver() {
    refitTimer_.stop();
    refits_.cancel();
    checks_.cancel();
    measuring_.cancel();
    isHolding_ = false;
    wording_.cancel();
    suspicions_.clear();
    implausible_.clear();
    emit suspicionsChanged();
    // Who only ever codes by hand adds waveforms to the cache, and starts no job that would trim it.
    desk_.runOnStore(wording_, [project = desk_.project()](Store&, const Job&) {
        trimCache(project);
        return [] {};
    });
    if (desk_.session() != nullptr && !desk_.project().modelVersions.isEmpty()) {
        check();
    }
    resumeMeasuring();
}

void Learner::resumeMeasuring() {
    mayMeasure_ = true;
    resumesWhenIdle_ = measuring_.isBusy(); // a job that has been cancelled takes a moment to end
    if (!desk_.project().modelVersions.isEmpty()) {
        measureAppearance();
    }
}

void Learner::followSettings() {
    mayMeasure_ = true;
    if (desk_.session() != nullptr && !desk_.project().modelVersions.isEmpty()) {
        files_.align();
    }
    if (!usesAppearance()) {
        measuring_.cancel();
    }
}

void Learner::noteEdit(const Edit& edit) {
    needsCheck_ |= std::ranges::any_of(edit.of<Step>(), changesTranscript);
    if (!edit.of<Fact>().isEmpty()) {
        checkWording();
    }
    if (desk_.project().modelVersions.isEmpty()) {
        return;
    }
    if (changesRegion<Video>(edit) || changesRegion<Tier>(edit)) {
        QTimer::singleShot(0, desk_.session(), [this] { files_.align(); });
    } else if (!edit.of<Step>().isEmpty() || std::ranges::any_of(edit.of<Video>(), changesSplit)) {
        refitSoon();
    }
}

void Learner::noteFit(const AlignmentResult& result) {
    emit computedOn(result.device);
    if (result.lacksAppearance) {
        measureAppearance();
    }
    if (std::exchange(needsCheck_, false)) {
        check();
    }
}

void Learner::refitSoon() {
    if (!refitTimer_.isActive()) {
        refitTimer_.start(kPauseBeforeRefit);
    }
}

// A failure here is left unsaid, since nobody asked. Aligning by hand reports it.
void Learner::refit() {
    if (desk_.video() == nullptr) {
        return;
    }
    if (files_.jobs().isBusy() || refits_.isBusy() || isHolding_) {
        refitSoon();
        return;
    }
    isHolding_ = true;
    desk_.session()->holdStill(desk_.video()->video.id);
    desk_.session()->synchronise([this] {
        desk_.runOnStore(refits_,
                         [this, request = alignRequestFromSettings(Effort::Quick)](Store& store, const Job& job) {
                             return [this, result = alignProject(store, request, job)] {
                                 sayOnce(result.deviceFault);
                                 noteFit(result);
                             };
                         });
    });
}

void Learner::measureAppearance() {
    if (!mayMeasure_ || !usesAppearance() || measuring_.isBusy()) {
        return;
    }
    desk_.runOnStore(measuring_, [this, device = chosenDevice()](Store& store, const Job& job) {
        const Project project = store.snapshot();
        QList<Footage> footage;
        Report ignored;
        for (const auto& [scope, cohort] : cohortsOf(project, {}, ignored)) {
            footage << cohort.footage;
        }
        return [this, result = analyseFootage(store, project, footage, Measure::Appearance, device, job)] {
            mayMeasure_ = result.noAppearance.isEmpty() && result.report.failures.isEmpty();
            sayOnce(result.noAppearance);
            sayOnce(result.deviceFault);
            if (result.analysed > 0) {
                needsCheck_ = true;
                emit computedOn(result.device);
                refitSoon();
            }
        };
    });
}

void Learner::checkWording() {
    if (!usesAppearance() && !isAtHand(wordModel().weights)) {
        return; // who does without the one download does not expect another
    }
    desk_.runOnStore(wording_, [this, project = desk_.project()](Store&, const Job& job) {
        ComputingNotes ignored;
        return [this, found = implausibleSteps(project, {}, job, ignored)] {
            implausible_ = found;
            emit suspicionsChanged();
        };
    });
}

void Learner::check() {
    checkWording();
    checks_.cancel();
    desk_.runOnStore(checks_, [this](Store& store, const Job& job) {
        QList<Suspicion> found = checkTranscripts(store, {}, job).suspicions;
        found.removeIf([](const Suspicion& each) { return !each.isLikely(); });
        return [this, found] {
            suspicions_ = found;
            emit suspicionsChanged();
        };
    });
}

QList<Suspicion> Learner::suspicions() const {
    QList<Suspicion> all;
    std::ranges::merge(suspicions_, implausible_, std::back_inserter(all), std::greater(), &Suspicion::score,
                       &Suspicion::score);
    return unansweredOf(all, desk_.project());
}

void Learner::sayOnce(const QString& notice) {
    if (!notice.isEmpty() && !said_.contains(notice)) {
        said_ << notice;
        desk_.say(notice);
    }
}

} // namespace warpline
