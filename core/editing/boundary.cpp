#include "core/editing/boundary.h"

#include <algorithm>

namespace warpline {

Boundary Boundary::of(const ShownTier& shown, StepIndex step, Side side, bool alone) {
    if (side == Side::Start) {
        const Frame frame = shown.frames(step).start;
        const std::optional<StepIndex> before = shown.shownBefore(step);
        return {!alone && before && shown.frames(*before).end == frame ? before : std::nullopt, step, frame};
    }
    const Frame frame = shown.frames(step).end;
    const std::optional<StepIndex> after = shown.shownFrom(step + 1);
    return {step, !alone && after && shown.frames(*after).start == frame ? after : std::nullopt, frame};
}

StepIndex Boundary::transition(const ShownTier& shown) const {
    return starting ? *starting : shown.shownFrom(ending.value_or(shown.end()) + 1).value_or(shown.end());
}

QList<Boundary> boundariesOf(const ShownTier& shown, StepIndex step) {
    QList<Boundary> boundaries;
    if (const auto before = shown.shownBefore(step)) {
        boundaries << Boundary::of(shown, *before, Side::End);
    }
    if (const auto after = shown.shownFrom(step); after && (boundaries.isEmpty() || !boundaries.first().starting)) {
        boundaries << Boundary::of(shown, *after, Side::Start);
    }
    return boundaries;
}

std::optional<Boundary> nearestBoundary(const ShownTier& shown, Frame frame, bool unpinnedOnly) {
    std::optional<Boundary> nearest;
    const StepIndex from = shown.stepFrom(frame);
    for (const std::int64_t direction : {-1, 1}) {
        bool isFound = false;
        for (StepIndex step = direction < 0 ? from : from + 1; !isFound && step >= StepIndex(0) && step <= shown.end();
             step = step + direction) {
            for (const Boundary& boundary : boundariesOf(shown, step)) {
                if (!unpinnedOnly || !boundary.isPinned(shown)) {
                    isFound = true;
                    nearest = !nearest || std::abs(boundary.frame - frame) < std::abs(nearest->frame - frame)
                                  ? boundary
                                  : *nearest;
                }
            }
        }
    }
    return nearest;
}

} // namespace warpline
