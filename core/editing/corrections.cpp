#include "core/editing/corrections.h"

#include <algorithm>

namespace warpline {
namespace {

constexpr Seconds kNewGap{0.5};

void clearInside(Step& step) {
    step.firstInside.reset();
    step.lastInside.reset();
}

void pin(Draft& draft, const Boundary& boundary, std::optional<Frame> frame) {
    if (boundary.ending) {
        draft[*boundary.ending].end = frame;
    }
    if (boundary.starting) {
        draft[*boundary.starting].start = frame;
    }
}

/// The frames before and after a transition's gap, which are equal if it has none.
FrameRange gapAt(const ShownTier& shown, StepIndex into) {
    const std::optional<StepIndex> before = shown.shownBefore(into);
    const std::optional<StepIndex> after = shown.shownFrom(into);
    return {before ? shown.frames(*before).end : Frame(0), after ? shown.frames(*after).start : shown.video.end()};
}

} // namespace

Edit Corrections::moveBoundary(const Boundary& boundary, Frame frame) const {
    Draft draft(shown_, labels_);
    pin(draft, boundary, frame);
    const StepIndex into = boundary.transition(shown_);
    const std::optional<StepIndex> before = shown_.shownBefore(into);
    const std::optional<StepIndex> after = shown_.shownFrom(into);
    if ((!before || draft[*before].end) && (!after || draft[*after].start)) {
        draft.dropBetween(before, after);
    }
    return draft.finish(frame == boundary.frame ? Text::tr("Confirm boundary") : Text::tr("Move boundary"));
}

Edit Corrections::moveSegment(StepIndex step, std::int64_t frames) const {
    Draft draft(shown_, labels_);
    clearInside(draft[step]);
    for (const Side side : {Side::Start, Side::End}) {
        const bool isAlone = !Boundary::of(shown_, step, side).isPinned(shown_);
        const Boundary boundary = Boundary::of(shown_, step, side, isAlone);
        pin(draft, boundary, boundary.frame + frames);
    }
    return draft.finish(Text::tr("Move segment"));
}

Edit Corrections::pinSide(StepIndex step, Side side, Frame frame) const {
    const Boundary shared = Boundary::of(shown_, step, side);
    const bool grows = side == Side::Start ? frame < shared.frame : frame > shared.frame;
    Edit edit = moveBoundary(grows && shared.isPinned(shown_) ? shared : Boundary::of(shown_, step, side, true), frame);
    edit.description = side == Side::Start ? Text::tr("Pin start") : Text::tr("Pin end");
    return edit;
}

Edit Corrections::pinInside(StepIndex step, Frame frame) const {
    Draft draft(shown_, labels_);
    coverFrame(draft[step], frame);
    return draft.finish(Text::tr("Pin step"));
}

Edit Corrections::unpin(StepIndex step) const {
    Draft draft(shown_, labels_);
    draft[step].start.reset();
    draft[step].end.reset();
    draft[step].hint.reset();
    clearInside(draft[step]);
    return draft.finish(Text::tr("Remove pins"));
}

Edit Corrections::unpin(const Boundary& boundary) const {
    Draft draft(shown_, labels_);
    pin(draft, boundary, std::nullopt);
    return draft.finish(Text::tr("Remove pins"));
}

Edit Corrections::pinTransition(const QString& description, StepIndex into, Frame end, Frame start) const {
    const std::optional<StepIndex> before = shown_.shownBefore(into);
    const std::optional<StepIndex> after = shown_.shownFrom(into);
    Draft draft(shown_, labels_);
    if (before) {
        draft[*before].end = end;
    }
    if (after) {
        draft[*after].start = start;
    }
    draft.dropBetween(before, after);
    return draft.finish(description);
}

Edit Corrections::confirmTransition(StepIndex into) const {
    const FrameRange gap = gapAt(shown_, into);
    return pinTransition(Text::tr("Confirm transition"), into, gap.start, gap.end);
}

Edit Corrections::confirmSegment(StepIndex step) const {
    if (shown_.frames(step).empty()) {
        throw Failure(Text::tr("This optional step was left out. Pin it to a frame, or delete it."));
    }
    Draft draft(shown_, labels_);
    draft[step].start = shown_.frames(step).start;
    draft[step].end = shown_.frames(step).end;
    return draft.finish(Text::tr("Confirm segment"));
}

Edit Corrections::confirmAll() const {
    Draft draft(shown_, labels_);
    for (const Segment& segment : shown_.segments) {
        draft[segment.step].start = segment.frames.start;
        draft[segment.step].end = segment.frames.end;
    }
    draft.steps.removeIf([](const Step& step) { return step.isConfirmed() && step.start == step.end; });
    Edit edit = draft.finish(Text::tr("Confirm video"));
    Tier complete = shown_.annotation.tier;
    complete.complete = true;
    edit.replace(shown_.annotation.tier, complete);
    return edit;
}

Edit Corrections::toggleGap(StepIndex into, Frame near) const {
    const std::optional<StepIndex> before = shown_.shownBefore(into);
    const std::optional<StepIndex> after = shown_.shownFrom(into);
    const FrameRange gap = gapAt(shown_, into);
    if (!gap.empty()) {
        const Frame inner = gap.start <= near && near <= gap.end ? near : gap.start + gap.size() / 2;
        const Frame outer = before ? gap.end : gap.start;
        const Frame joint = before && after ? inner : outer;
        return pinTransition(Text::tr("Close gap"), into, joint, joint);
    }
    const auto taken = [this](std::optional<StepIndex> step) {
        const std::int64_t wanted = std::max<std::int64_t>(shown_.video.framesIn(kNewGap), 1);
        return step ? std::min(wanted, shown_.frames(*step).size() / 2) : 0;
    };
    return pinTransition(Text::tr("Open gap"), into, gap.start - (after ? 0 : taken(before)), gap.end + taken(after));
}

Edit Corrections::split(StepIndex step, Frame frame) const {
    const FrameRange frames = shown_.frames(step);
    if (frame <= frames.start || frame >= frames.end) {
        throw Failure(Text::tr("Put the playhead inside a segment to split it."));
    }
    Draft draft(shown_, labels_);
    clearInside(draft[step]);
    Step second = draft[step];
    second.id = StepId::create();
    second.start = draft[step].end = frame;
    draft.steps.insert(step.value() + 1, second);
    return draft.finish(Text::tr("Split segment"));
}

Edit Corrections::mergeWithNext(StepIndex step) const {
    const std::optional<StepIndex> next = shown_.shownFrom(step + 1);
    if (!next) {
        throw Failure(Text::tr("There is no later segment to merge with."));
    }
    Draft draft(shown_, labels_);
    const Step absorbed = draft[*next];
    draft[step].end = absorbed.end;
    // Without this, the model could shrink the merged step back to one of its parts.
    for (const Frame frame : {shown_.frames(step).end - 1, shown_.frames(*next).start}) {
        coverFrame(draft[step], frame);
    }
    if (absorbed.lastInside) {
        coverFrame(draft[step], *absorbed.lastInside);
    }
    draft.dropBetween(step, *next + 1);
    return draft.finish(Text::tr("Merge segments"));
}

} // namespace warpline
