#pragma once

#include "core/editing/draft.h"
#include "core/formats/transcript.h"

namespace warpline {

/// Makes the edits that change which steps a tier has. Pins stay with their steps, and new labels are made as needed.
class TranscriptEdits {
public:
    TranscriptEdits(const ShownTier& shown, const QList<Label>& labels) : shown_(shown), labels_(labels) {}

    /// Before the step `at`, which may be the step count.
    Edit insert(StepIndex at, const QList<WrittenStep>& steps) const;
    /// A step that was seen at about `frame`, put where that falls among the other pins and hints.
    Edit insertSeen(const QString& label, Frame frame) const;
    Edit remove(StepIndex step) const;
    Edit move(StepIndex from, StepIndex to) const;
    Edit relabel(StepIndex step, const QString& label) const;
    Edit toggleOptional(StepIndex step) const;

    /// Coding by hand. Stops the running segment at `frame`, and starts one of `label` unless that was the one running.
    /// For an event's label, marks the frame instead.
    Edit code(const QString& label, Frame frame) const;

    Edit addMark(MarkKind kind, Frame frame, const QString& text, LabelId label = {}) const;

private:
    Edit asTranscript(Edit edit) const;

    const ShownTier& shown_;
    const QList<Label>& labels_;
};

/// The step that is being coded by hand: started and not yet stopped.
std::optional<StepIndex> runningStep(const ShownTier& shown);

/// A tier's transcript as it would be written, for copying to another.
QList<WrittenStep> writtenSteps(const Annotation& annotation, const Project& project);

} // namespace warpline
