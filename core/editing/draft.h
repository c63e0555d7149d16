#pragma once

#include "core/annotation/edit.h"
#include "core/annotation/segments.h"
#include "core/common/failure.h"

namespace warpline {

/// A change was refused because of what a person has stated before.
class Contradiction : public Failure {
public:
    Contradiction(const QString& reason, StepId step, Frame frame)
        : Failure(reason), otherStep(step), otherFrame(frame) {}

    StepId otherStep;
    Frame otherFrame;
};

/// A tier's steps while a correction works on them.
class Draft {
public:
    Draft(const ShownTier& shown, const QList<Label>& labels)
        : steps(shown.annotation.steps), shown_(shown), labels_(labels) {}

    Step& operator[](StepIndex index) { return steps[index.value()]; }

    /// Removes the optional steps that were left out between two others. Settling what lies around them says that they
    /// did not happen. It changes later indices, so do it last.
    void dropBetween(std::optional<StepIndex> before, std::optional<StepIndex> after);

    /// Throws a Contradiction that names the pin in the way, or a Failure if the steps do not fit at all.
    void addTo(Edit& edit) const;
    Edit finish(const QString& description) const;

    QList<Step> steps;

private:
    [[noreturn]] void explainImpossibility() const;

    const ShownTier& shown_;
    const QList<Label>& labels_;
};

/// Widens the step's inside pins to take in `frame`.
void coverFrame(Step& step, Frame frame);

} // namespace warpline
