#pragma once

#include "models/trellis/scan/layout.h"

#include <array>

namespace warpline::trellis::scan {

/// One thread's ticks in the forward sweep, which finds the cost and records which share of each weight came which way.
///
/// For each state of the tile: every strip offers its map, the maps are scanned from the value that was handed to the
/// tile, and every strip is told the value that reaches it.
template <bool BestOnly>
class ForwardStrip {
public:
    using Value = WideWeight;

    struct Map {
        Value gain;
        Value offset;

        WARPLINE_PORTABLE static Map constant(Value value) { return {nothing(), value}; }

        WARPLINE_PORTABLE Map then(const Map& next) const {
            return {(gain * next.gain).normalised(),
                    merge<BestOnly>(offset * next.gain, next.offset).total.normalised()};
        }
    };

    static constexpr bool kGoesForward = true;

    WARPLINE_PORTABLE static Value nothing() { return {1, kNever}; }
    WARPLINE_PORTABLE static Handover<Value>* handovers(const Batch& batch) { return batch.handedWeights; }

    WARPLINE_PORTABLE ForwardStrip(const Batch& batch, const Tile& tile, std::int64_t firstTick)
        : batch_(batch), sheet_(batch.sheets[tile.sheet]), cost_(batch.costs + tile.sheet), firstTick_(firstTick) {
        for (int i = 0; i < kTicksInStrip; ++i) {
            const std::int64_t tick = firstTick_ + i;
            const bool hasToll = sheet_.arrays.boundaryCosts != nullptr && tick < sheet_.ticks;
            toll_[i] = weightOf(hasToll ? sheet_.arrays.boundaryCosts[tick] : 0);
            atDoor_[i] = tick == 0 ? one() : nothing();
        }
    }

    WARPLINE_PORTABLE Map offer(std::int32_t state) {
        takeBypasses(state);
        const Door door = batch_.doors[sheet_.firstDoor + state];
        const Value enter = weightOf(door.state.enterCost);
        stay_ = weightOf(door.state.stayCost);
        Map map{one(), nothing()};
        for (int i = 0; i < kTicksInStrip; ++i) {
            const std::int64_t tick = firstTick_ + i;
            ofTick_[i] = door.track.contains(tick)
                             ? weightOf(sheet_.arrays.costs[tick * sheet_.columns + door.state.column])
                             : nothing();
            atDoor_[i] = atDoor_[i] * (door.state.paysBoundary ? enter * toll_[i] : enter);
            map = {(map.gain * stay_ * ofTick_[i]).normalised(), reach(i, map.offset).total};
        }
        return map;
    }

    /// `weight` is the state's at the tick before this strip.
    WARPLINE_PORTABLE void accept(std::int32_t state, Value weight) {
        const Door door = batch_.doors[sheet_.firstDoor + state];
        const Value leave = weightOf(door.state.leaveCost);
        for (int i = 0; i < kTicksInStrip; ++i) {
            const auto cell = reach(i, weight);
            if (door.track.contains(firstTick_ + i)) {
                batch_.shares[door.track.origin + firstTick_ + i] = static_cast<float>(cell.secondShare);
            }
            atDoor_[i] = weight * leave;
            weight = cell.total;
        }
    }

    WARPLINE_PORTABLE void finish() {
        takeBypasses(sheet_.states);
        for (int i = 0; i < kTicksInStrip; ++i) {
            if (firstTick_ + i == sheet_.ticks) {
                const double bits = atDoor_[i].exponent + std::log2(atDoor_[i].mantissa);
                *cost_ = bits < kNever / 2 ? std::numeric_limits<double>::infinity() : -bits / batch_.bitsPerCost;
            }
        }
    }

private:
    WARPLINE_PORTABLE static Value one() { return {1, 0}; }
    WARPLINE_PORTABLE Value weightOf(float cost) const { return Value::ofCost(cost, batch_.bitsPerCost); }

    WARPLINE_PORTABLE auto reach(int i, const Value& before) const {
        return reachCell<BestOnly>(before * stay_, atDoor_[i], ofTick_[i]);
    }

    WARPLINE_PORTABLE void takeBypasses(std::int32_t door) {
        const Door* doors = batch_.doors + sheet_.firstDoor + door;
        for (std::int64_t r = doors[0].arrivals; r < doors[1].departures; ++r) {
            const Ramp ramp = batch_.ramps[r];
            for (int i = 0; i < kTicksInStrip; ++i) {
                if (const std::int64_t tick = firstTick_ + i; ramp.track.contains(tick)) {
                    const auto merged = merge<BestOnly>(atDoor_[i], batch_.parkedWeights[ramp.parking + tick]);
                    atDoor_[i] = merged.total.normalised();
                    batch_.shares[ramp.track.origin + tick] = static_cast<float>(merged.secondShare);
                }
            }
        }
        for (std::int64_t r = doors[0].departures; r < doors[0].arrivals; ++r) {
            const Ramp ramp = batch_.ramps[r];
            const Value weight = weightOf(ramp.cost);
            for (int i = 0; i < kTicksInStrip; ++i) {
                if (const std::int64_t tick = firstTick_ + i; ramp.track.contains(tick)) {
                    batch_.parkedWeights[ramp.parking + tick] = atDoor_[i] * weight;
                }
            }
        }
    }

    const Batch& batch_;
    Sheet sheet_;
    double* cost_;
    std::int64_t firstTick_;
    Value stay_{};
    std::array<Value, kTicksInStrip> toll_{};
    std::array<Value, kTicksInStrip> ofTick_{};
    std::array<Value, kTicksInStrip> atDoor_{}; ///< From offer() to accept(), with the cost of entering paid.
};

} // namespace warpline::trellis::scan
