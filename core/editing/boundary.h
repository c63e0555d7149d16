#pragma once

#include "core/annotation/segments.h"

namespace warpline {

enum class Side { Start, End };

/// Where one step ends, another starts, or both.
struct Boundary {
    std::optional<StepIndex> ending;
    std::optional<StepIndex> starting;
    Frame frame;

    /// One side of a step. It takes in the neighbour that abuts there, unless `alone`.
    static Boundary of(const ShownTier& shown, StepIndex step, Side side, bool alone = false);

    bool isPinned(const ShownTier& shown) const {
        return (!ending || shown.step(*ending).end) && (!starting || shown.step(*starting).start);
    }

    /// The transition that it is part of.
    StepIndex transition(const ShownTier& shown) const;
};

/// The boundaries of the transition into `step`, which may be the step count: one, or two around a gap.
QList<Boundary> boundariesOf(const ShownTier& shown, StepIndex step);

/// The boundary nearest to `frame`, of all or of those not yet pinned.
std::optional<Boundary> nearestBoundary(const ShownTier& shown, Frame frame, bool unpinnedOnly = false);

} // namespace warpline
