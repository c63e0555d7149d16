#pragma once

#include "core/editing/boundary.h"
#include "core/editing/draft.h"

namespace warpline {

/// Makes the edits that place a tier's steps. Each throws a Contradiction rather than move what is confirmed.
class Corrections {
public:
    Corrections(const ShownTier& shown, const QList<Label>& labels) : shown_(shown), labels_(labels) {}

    /// Pins the boundary at `frame`, which confirms it if it is already there.
    Edit moveBoundary(const Boundary& boundary, Frame frame) const;
    /// Pins both sides, shifted alike. Neighbours that were pinned to abut keep doing so.
    Edit moveSegment(StepIndex step, std::int64_t frames) const;
    /// Pins one side of a step. A neighbour that was pinned to abut comes along rather than be overlapped.
    Edit pinSide(StepIndex step, Side side, Frame frame) const;
    Edit pinInside(StepIndex step, Frame frame) const;
    Edit unpin(StepIndex step) const;
    Edit unpin(const Boundary& boundary) const;

    Edit confirmTransition(StepIndex into) const;
    Edit confirmSegment(StepIndex step) const;
    Edit confirmAll() const;

    /// Opens a short gap after the boundary of a transition that has none, so that only its far side is left to move.
    /// Otherwise it closes the gap, at `near` if that is inside it.
    Edit toggleGap(StepIndex into, Frame near) const;

    Edit split(StepIndex step, Frame frame) const;
    /// The next step becomes part of this one.
    Edit mergeWithNext(StepIndex step) const;

private:
    Edit pinTransition(const QString& description, StepIndex into, Frame end, Frame start) const;

    const ShownTier& shown_;
    const QList<Label>& labels_;
};

} // namespace warpline
