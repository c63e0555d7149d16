#include "app/window/reviewer.h"

#include <algorithm>

namespace warpline {
namespace {

using namespace std::chrono_literals;

// Longer than the wait before a held key repeats.
constexpr auto kPauseEndingNudges = 700ms;

/// A transition is known by the step before it, and the first by the tier, since indices change.
StepId keyOf(const Annotation& annotation, StepIndex into) {
    return into == StepIndex(0) ? StepId(annotation.tier.id.uuid()) : annotation.steps.at(into.value() - 1).id;
}

} // namespace

Reviewer::Reviewer(Desk& desk) : desk_(desk) {
    nudgeTimer_.setSingleShot(true);
    nudgeTimer_.setInterval(kPauseEndingNudges);
    connect(&nudgeTimer_, &QTimer::timeout, &desk, &Desk::acceptProposal);
    connect(&desk, &Desk::projectChanged, &nudgeTimer_, [this] {
        if (!desk_.isProposing()) {
            nudgeTimer_.stop();
        }
    });
}

VideoId Reviewer::scope() const {
    return allVideos_ || desk_.tier() == nullptr ? VideoId() : desk_.tier()->video.id;
}

QList<QueueEntry> Reviewer::bestQuestions(VideoId only) const {
    return desk_.tier() != nullptr ? reviewQueue(desk_.project(), desk_.tierName(), only, skipped_.size() + 1).entries
                                   : QList<QueueEntry>();
}

void Reviewer::setAllVideos(bool allVideos) {
    allVideos_ = allVideos;
    emit scopeChanged();
}

void Reviewer::show(const Boundary& boundary) {
    desk_.select(selectionOf(*desk_.tier(), boundary));
    desk_.axis().reveal(boundary.frame, true);
}

void Reviewer::goTo(const QueueEntry& entry) {
    if (!desk_.openTier(entry.tier) || entry.step > desk_.tier()->end()) {
        return;
    }
    const ShownTier& tier = *desk_.tier();
    const QList<Boundary> boundaries = boundariesOf(tier, entry.step);
    const auto unpinned = std::ranges::find_if(boundaries, [&](const Boundary& each) { return !each.isPinned(tier); });
    if (unpinned != boundaries.end()) {
        show(*unpinned);
    }
}

void Reviewer::next() {
    desk_.acceptProposal();
    const ShownTier* tier = desk_.tier();
    if (tier == nullptr) {
        return;
    }
    if (const std::optional<Boundary> current = desk_.scene().selectedBoundary()) {
        skipped_ << keyOf(tier->annotation, current->transition(*tier));
    }
    QList<QueueEntry> best = bestQuestions(scope());
    if (best.isEmpty()) {
        best = bestQuestions({});
    }
    if (best.isEmpty()) {
        desk_.select({});
        desk_.say(tr("Nothing is left to review."));
    } else {
        askOneOf(best);
    }
}

void Reviewer::askOneOf(const QList<QueueEntry>& questions) {
    auto chosen = std::ranges::find_if(questions, [&](const QueueEntry& entry) {
        return !skipped_.contains(keyOf(*desk_.project().find(entry.tier), entry.step));
    });
    if (chosen == questions.end()) {
        skipped_.clear();
        chosen = questions.begin();
    }
    goTo(*chosen);
}

/// The correction changes the doubts, so the next question waits for them, though never noticeably long.
void Reviewer::nextWhenSettled() {
    constexpr auto kLongestWait = 80ms;
    desk_.select({});
    auto* wait = new QTimer(this);
    const auto proceed = [this, wait] {
        wait->stop();
        desk_.disconnect(wait);
        wait->deleteLater();
        if (!desk_.scene().selection.step && !desk_.playback().isPlaying()) {
            if (const QList<QueueEntry> best = bestQuestions(scope()); best.isEmpty()) {
                desk_.say(tr("All of this tier is confirmed."));
            } else {
                askOneOf(best);
            }
        }
    };
    connect(&desk_, &Desk::projectChanged, wait, proceed);
    connect(wait, &QTimer::timeout, wait, proceed);
    wait->start(desk_.isSettled() ? 0ms : kLongestWait);
}

void Reviewer::accept() {
    desk_.acceptProposal();
    const ShownTier* tier = desk_.tier();
    if (tier == nullptr) {
        return;
    }
    if (const std::optional<Boundary> boundary = desk_.scene().selectedBoundary()) {
        desk_.playback().pause();
        if (!desk_.correct([&](const Corrections& make) { return make.moveBoundary(*boundary, boundary->frame); })) {
            return;
        }
        // The other side of a gap is the same question.
        const ShownTier& now = *desk_.tier();
        for (const Boundary& side :
             boundariesOf(now, desk_.scene().selectedBoundary().value_or(*boundary).transition(now))) {
            if (!side.isPinned(now)) {
                show(side);
                return;
            }
        }
        nextWhenSettled();
    } else if (desk_.playback().isPlaying()) {
        const Frame frame = desk_.playback().position();
        if (std::optional<Boundary> nearest = nearestBoundary(*tier, frame, true)) {
            // The person has not picked this boundary, so a side that is pinned must stay.
            if (nearest->ending && tier->step(*nearest->ending).end) {
                nearest->ending.reset();
            } else if (nearest->starting && tier->step(*nearest->starting).start) {
                nearest->starting.reset();
            }
            desk_.correct([&](const Corrections& make) { return make.moveBoundary(*nearest, frame); });
        }
    } else if (const std::optional<StepIndex> step = desk_.scene().selectedStep()) {
        if (desk_.correct([&](const Corrections& make) { return make.confirmSegment(*step); })) {
            desk_.visit(*step + 1);
        }
    } else {
        next();
    }
}

void Reviewer::nudge(std::int64_t frames) {
    const Scene& scene = desk_.scene();
    const std::optional<Boundary> shown = scene.selectedBoundary();
    if (!shown) {
        desk_.seek(desk_.playback().position() + frames);
        return;
    }
    desk_.playback().pause();
    const Frame target = std::clamp(shown->frame + frames, Frame(0), scene.tier()->video.end());
    desk_.moveSelectedBoundary(target);
    desk_.axis().reveal(target, false);
    nudgeTimer_.start();
}

void Reviewer::toggleGap() {
    StepId following;
    const bool isChanged = desk_.correct([&](const Corrections& make) {
        const StepIndex into = desk_.targetBoundary().transition(*desk_.tier());
        following = into < desk_.tier()->end() ? desk_.tier()->step(into).id : StepId();
        return make.toggleGap(into, desk_.playback().position());
    });
    if (isChanged) {
        show(boundariesOf(*desk_.tier(), desk_.tier()->indexOf(following).value_or(desk_.tier()->end())).last());
    }
}

void Reviewer::selectBoundary(bool forwards) {
    desk_.acceptProposal();
    const ShownTier* tier = desk_.tier();
    if (tier == nullptr) {
        return;
    }
    const std::optional<Boundary> current = desk_.scene().selectedBoundary();
    const Frame from = current ? current->frame : desk_.playback().position();
    const std::int64_t direction = forwards ? 1 : -1;
    for (StepIndex step = tier->stepFrom(from) - direction; step >= StepIndex(-1) && step <= tier->end() + 1;
         step = step + direction) {
        QList<Boundary> boundaries = boundariesOf(*tier, std::clamp(step, StepIndex(0), tier->end()));
        boundaries.removeIf([&](const Boundary& each) { return (each.frame - from) * direction < (current ? 1 : 0); });
        if (!boundaries.isEmpty()) {
            show(forwards ? boundaries.first() : boundaries.last());
            return;
        }
    }
}

} // namespace warpline
