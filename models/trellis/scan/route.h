#pragma once

#include "models/trellis/scan/backward_strip.h"
#include "models/trellis/scan/forward_strip.h"

namespace warpline::trellis::scan {

/// The order in which a sweep meets one tile's strips and states, and where it trades with the tiles beside it.
/// A tile only ever waits for one with a lower ticket.
template <class Strip>
class Route {
public:
    using Mailbox = Handover<typename Strip::Value>;

    WARPLINE_PORTABLE Route(const Batch& batch, std::int64_t ticket)
        : batch_(batch), tile_(batch.tiles[inOrder(ticket, batch.tileCount)]) {}

    WARPLINE_PORTABLE Strip strip(int place, int strips) const {
        return {batch_, tile_, tile_.firstTick + inOrder(place, strips) * kTicksInStrip};
    }

    WARPLINE_PORTABLE std::int32_t stateCount() const { return tile_.states.size(); }
    WARPLINE_PORTABLE std::int32_t state(std::int32_t place) const {
        return tile_.states.begin + inOrder(place, stateCount());
    }

    /// Null if nothing of this state comes in, or goes out.
    WARPLINE_PORTABLE Mailbox* inbox(std::int32_t state) const {
        return at(Strip::kGoesForward ? tile_.before : tile_.after, state);
    }
    WARPLINE_PORTABLE Mailbox* outbox(std::int32_t state) const {
        return at(Strip::kGoesForward ? tile_.after : tile_.before, state);
    }

private:
    template <class Number>
    WARPLINE_PORTABLE static Number inOrder(Number place, Number count) {
        return Strip::kGoesForward ? place : count - 1 - place;
    }

    WARPLINE_PORTABLE Mailbox* at(const Seam& seam, std::int32_t state) const {
        return seam.states.contains(state) ? Strip::handovers(batch_) + (seam.origin + state) : nullptr;
    }

    const Batch& batch_;
    Tile tile_;
};

} // namespace warpline::trellis::scan
