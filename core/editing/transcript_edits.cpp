#include "core/editing/transcript_edits.h"

#include "core/annotation/label_book.h"
#include "core/annotation/label_name.h"

#include <algorithm>

namespace warpline {
namespace {

/// An edit whose steps may name labels that are new.
template <class Change>
Edit editWithLabels(const QString& description, const ShownTier& shown, const QList<Label>& labels, Change change) {
    LabelBook book(labels);
    Draft draft(shown, book.labels());
    change(draft, [&](const QString& name) {
        requireLabelName(name);
        return book.findOrMake(name.simplified()).id;
    });
    Edit edit = draft.finish(description);
    book.addChangesTo(edit);
    return edit;
}

/// The latest frame that a person has tied the step to.
std::optional<Frame> statedPlace(const Step& step) {
    return std::max({step.start, step.firstInside, step.hasPins() ? std::nullopt : step.hint});
}

void stopCoding(Draft& draft, StepIndex running, Frame frame, Frame videoEnd) {
    const Frame start = draft[running].start.value_or(frame);
    const bool isLast = running.value() + 1 == draft.steps.size();
    const Frame limit = isLast ? videoEnd : draft[running + 1].start.value_or(videoEnd);
    if (frame < start) {
        throw Contradiction(
            Text::tr("The running segment starts later, at frame %1. Stop it first.").arg(start.value()),
            draft[running].id, start);
    }
    if (frame == start) {
        draft.steps.removeAt(running.value()); // stopped where it began: a slip of the finger
    } else {
        draft[running].end = std::min(frame, limit);
    }
}

} // namespace

/// Steps with no pins need aligning, which only a tier that lists all that happens can have.
Edit TranscriptEdits::asTranscript(Edit edit) const {
    Tier listed = shown_.annotation.tier;
    if (!listed.complete && !shown_.annotation.steps.isEmpty()) {
        throw Failure(Text::tr("This tier is being coded by hand. Confirm the whole video first, or add a tier."));
    }
    listed.complete = true;
    edit.replace(shown_.annotation.tier, listed);
    return edit;
}

Edit TranscriptEdits::insert(StepIndex at, const QList<WrittenStep>& steps) const {
    const QString description = steps.size() == 1 ? Text::tr("Insert step") : Text::tr("Insert steps");
    return asTranscript(editWithLabels(description, shown_, labels_, [&](Draft& draft, auto labelOf) {
        draft.steps.insert(at.value(), steps.size(), Step());
        for (qsizetype index = 0; index < steps.size(); ++index) {
            draft[at + index] = {
                .id = StepId::create(), .label = labelOf(steps[index].label), .optional = steps[index].optional};
        }
    }));
}

Edit TranscriptEdits::insertSeen(const QString& label, Frame frame) const {
    return asTranscript(editWithLabels(Text::tr("Write step"), shown_, labels_, [&](Draft& draft, auto labelOf) {
        const auto comesLater = [&](const Segment& segment) {
            return statedPlace(shown_.step(segment.step)).value_or(segment.frames.start) > frame;
        };
        const qsizetype at = std::ranges::find_if(shown_.segments, comesLater) - shown_.segments.begin();
        draft.steps.insert(at, {.id = StepId::create(), .label = labelOf(label), .hint = frame});
    }));
}

Edit TranscriptEdits::remove(StepIndex step) const {
    Draft draft(shown_, labels_);
    draft.steps.removeAt(step.value());
    return draft.finish(Text::tr("Delete step"));
}

Edit TranscriptEdits::move(StepIndex from, StepIndex to) const {
    Draft draft(shown_, labels_);
    draft[from].hint.reset();
    draft.steps.move(from.value(), std::clamp(to, StepIndex(0), shown_.end() - 1).value());
    return draft.finish(Text::tr("Reorder steps"));
}

Edit TranscriptEdits::relabel(StepIndex step, const QString& label) const {
    return editWithLabels(Text::tr("Change label"), shown_, labels_,
                          [&](Draft& draft, auto labelOf) { draft[step].label = labelOf(label); });
}

Edit TranscriptEdits::toggleOptional(StepIndex step) const {
    Draft draft(shown_, labels_);
    draft[step].optional = !draft[step].optional;
    return draft.finish(draft[step].optional ? Text::tr("Make step optional") : Text::tr("Make step required"));
}

Edit TranscriptEdits::code(const QString& label, Frame frame) const {
    const LabelBook book(labels_);
    if (const Label* known = book.find(label); known != nullptr && known->isEvent) {
        return addMark(MarkKind::Event, frame, {}, known->id);
    }
    const Tier& tier = shown_.annotation.tier;
    if (tier.complete && !shown_.annotation.steps.isEmpty()) {
        throw Failure(Text::tr("This tier has a transcript. Add a tier to code by hand."));
    }
    const std::optional<StepIndex> running = runningStep(shown_);
    Edit edit = editWithLabels(Text::tr("Code segment"), shown_, labels_, [&](Draft& draft, auto labelOf) {
        const LabelId id = labelOf(label);
        if (running) {
            stopCoding(draft, *running, frame, shown_.video.end());
        }
        if (!running || shown_.step(*running).label != id) {
            const auto later =
                std::ranges::find_if(std::as_const(draft.steps), [&](const Step& step) { return step.start > frame; });
            draft.steps.insert(later, {.id = StepId::create(), .label = id, .start = frame});
        }
    });
    Tier coded = tier;
    coded.complete = false;
    edit.replace(tier, coded);
    return edit;
}

Edit TranscriptEdits::addMark(MarkKind kind, Frame frame, const QString& text, LabelId label) const {
    const QHash<MarkKind, QString> descriptions{{MarkKind::Event, Text::tr("Mark event")},
                                                {MarkKind::Note, Text::tr("Add note")}};
    Edit edit(descriptions.value(kind, Text::tr("Add flag")));
    edit.add(Mark{MarkId::create(), shown_.annotation.tier.id, kind, frame, frame, label, text});
    return edit;
}

std::optional<StepIndex> runningStep(const ShownTier& shown) {
    if (shown.annotation.tier.complete) {
        return std::nullopt;
    }
    const auto found =
        std::ranges::find_if(shown.annotation.steps, [](const Step& step) { return step.start && !step.end; });
    return found == shown.annotation.steps.end() ? std::nullopt : shown.indexOf(found->id);
}

QList<WrittenStep> writtenSteps(const Annotation& annotation, const Project& project) {
    const QHash<LabelId, Label> labels = project.labelsById();
    QList<WrittenStep> steps;
    for (const Step& step : annotation.steps) {
        steps.append({labels.value(step.label).name, step.optional});
    }
    return steps;
}

} // namespace warpline
