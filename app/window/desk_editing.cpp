// How the desk makes, proposes and refuses edits.

#include "app/window/desk.h"
#include "core/annotation/apply_edit.h"

namespace warpline {
namespace {

ShownTier withEdit(const ShownTier& shown, const Edit& edit) {
    Project alone{{}, {{shown.video, {shown.annotation}}}};
    applyEdit(alone, edit);
    return {shown.video, alone.videos.constFirst().tiers.constFirst()};
}

} // namespace

StepIndex Desk::targetStep() const {
    const std::optional<StepIndex> selected = scene_.selectedStep();
    const std::optional<StepIndex> step = selected ? selected : tier()->stepAt(playback_.position());
    if (!step) {
        throw Failure(tr("Select a step first, or put the playhead on one."));
    }
    return *step;
}

Boundary Desk::targetBoundary() const {
    const std::optional<Boundary> selected = scene_.selectedBoundary();
    const std::optional<Boundary> boundary = selected ? selected : nearestBoundary(*tier(), playback_.position());
    if (!boundary) {
        throw Failure(tr("This tier has no segments yet."));
    }
    return *boundary;
}

/// Adds the place to the description, which would otherwise leave the history a list of "Move boundary".
void Desk::commit(Edit edit) {
    const QList<Change<Step>>& steps = edit.of<Step>();
    if (const AnnotatedVideo* home = edit.revisedTiers().size() == 1 && !steps.isEmpty()
                                         ? project().videoOf(steps.last().latest().tier)
                                         : nullptr) {
        const QString label = steps.size() <= 2 ? scene_.labels[steps.last().latest().label].name : QString();
        edit.description =
            u"%1 (%2)"_s.arg(edit.description, label.isEmpty() ? home->video.name : label + u", "_s + home->video.name);
    }
    edit.isByHand = true;
    session_->apply(edit);
}

bool Desk::attempt(const std::function<void()>& action) {
    acceptProposal();
    try {
        action();
        return true;
    } catch (const Failure& failure) {
        refuse(failure);
        return false;
    }
}

bool Desk::edit(const std::function<Edit()>& make) {
    return session_ && attempt([&] {
               const Edit made = make();
               say({});
               commit(made);
           });
}

bool Desk::correct(const std::function<Edit(const Corrections&)>& make) {
    return tier() != nullptr && edit([&] { return make(Corrections(*tier(), project().labels)); });
}

bool Desk::rewrite(const std::function<Edit(const TranscriptEdits&)>& make) {
    return tier() != nullptr && edit([&] { return make(TranscriptEdits(*tier(), project().labels)); });
}

void Desk::undo() {
    revert(&Session::undo, tr("There is nothing to undo."));
}

void Desk::redo() {
    revert(&Session::redo, tr("There is nothing to redo."));
}

/// An edit from before the project was opened has to be read first, so only later is it known that nothing happened.
void Desk::revert(void (Session::*how)(), const QString& ifNothing) {
    acceptProposal();
    const auto isUnchanged = [this, entries = session_->history().entries().size()] {
        return session_->history().entries().size() == entries;
    };
    std::invoke(how, *session_);
    if (isUnchanged()) {
        session_->synchronise([this, isUnchanged, ifNothing] {
            if (isUnchanged()) {
                say(ifNothing);
            }
        });
    }
}

void Desk::refuse(const Failure& failure) {
    if (const auto* contradiction = dynamic_cast<const Contradiction*>(&failure)) {
        scene_.conflict = contradiction->otherFrame;
        if (!proposal_) {
            axis_.reveal(contradiction->otherFrame, false);
        }
        emit sceneChanged();
    }
    emit noticed(failure.message(), true);
}

void Desk::propose(const std::function<Edit(const Corrections&, const ShownTier&)>& make) {
    if (tier() == nullptr) {
        return;
    }
    const ShownTier base = tiers_.at(scene_.activeTier);
    try {
        const Edit& edit = proposal_.emplace(make(Corrections(base, project().labels), base));
        scene_.tiers[scene_.activeTier] = withEdit(base, edit);
    } catch (const Failure& failure) {
        proposal_ = proposal_.value_or(Edit()); // it stays where it last was allowed
        refuse(failure);
        return;
    }
    say({});
    scene_.conflict.reset();
    scene_.moves.clear();
    showScene();
    emit savedChanged();
}

void Desk::moveSelectedBoundary(Frame frame) {
    propose([&](const Corrections& make, const ShownTier& base) {
        const std::optional<StepIndex> step = base.indexOf(scene_.selection.step);
        const std::optional<Side> side = scene_.selection.side;
        return step && side ? make.moveBoundary(Boundary::of(base, *step, *side, scene_.selection.alone), frame)
                            : Edit();
    });
}

void Desk::acceptProposal() {
    const std::optional<Edit> proposal = std::exchange(proposal_, std::nullopt);
    if (proposal && session_) {
        const std::optional<Frame> conflict = scene_.conflict;
        if (proposal->isEmpty()) {
            rebuildScene();
        } else {
            commit(*proposal);
        }
        scene_.conflict = conflict;
        emit sceneChanged();
        emit savedChanged();
    }
}

void Desk::dropProposal() {
    if (std::exchange(proposal_, std::nullopt)) {
        scene_.conflict.reset();
        rebuildScene();
        emit savedChanged();
    }
}

} // namespace warpline
