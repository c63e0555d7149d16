#pragma once

#include "models/trellis/scan/layout.h"

#include <array>

namespace warpline::trellis::scan {

/// One thread's ticks in the backward sweep, which pours the posterior back along the recorded shares.
/// It is driven like ForwardStrip, with tiles, strips and states in the opposite order.
class BackwardStrip {
public:
    using Value = double;

    struct Map {
        Value gain;
        Value offset;

        WARPLINE_PORTABLE static Map constant(Value value) { return {0, value}; }
        WARPLINE_PORTABLE Map then(const Map& next) const {
            return {gain * next.gain, offset * next.gain + next.offset};
        }
    };

    static constexpr bool kGoesForward = false;

    WARPLINE_PORTABLE static Value nothing() { return 0; }
    WARPLINE_PORTABLE static Handover<Value>* handovers(const Batch& batch) { return batch.handedChances; }

    WARPLINE_PORTABLE BackwardStrip(const Batch& batch, const Tile& tile, std::int64_t firstTick)
        : batch_(batch), sheet_(batch.sheets[tile.sheet]), firstTick_(firstTick) {
        for (int i = 0; i < kTicksInStrip; ++i) {
            const std::int64_t tick = firstTick_ + i;
            const bool isListed = sheet_.firstRow != kFullRows && tick < sheet_.ticks;
            rowOrigin_[i] = isListed ? batch.rowOrigins[sheet_.firstRow + tick] : tick * sheet_.states;
            throughDoor_[i] = tick == sheet_.ticks ? 1 : 0;
        }
    }

    WARPLINE_PORTABLE Map offer(std::int32_t state) {
        returnAlongBypasses(state + 1);
        const Track track = batch_.doors[sheet_.firstDoor + state].track;
        Map map{1, 0};
        for (int i = kTicksInStrip - 1; i >= 0; --i) {
            entered_[i] = track.contains(firstTick_ + i) ? batch_.shares[track.origin + firstTick_ + i] : 0;
            map = map.then(stepBack(i));
        }
        return map;
    }

    /// `chance` is the state's at the last tick of this strip.
    WARPLINE_PORTABLE void accept(std::int32_t state, Value chance) {
        const Track track = batch_.doors[sheet_.firstDoor + state].track;
        for (int i = kTicksInStrip - 1; i >= 0; --i) {
            if (track.contains(firstTick_ + i)) {
                // A denormal would slow whatever reads the table on the processor.
                sheet_.arrays.posterior[rowOrigin_[i] + state] = chance > 1e-18 ? static_cast<float>(chance) : 0;
            }
            const Value earlier = Map::constant(chance).then(stepBack(i)).offset;
            throughDoor_[i] = chance * entered_[i];
            chance = earlier;
        }
    }

    WARPLINE_PORTABLE void finish() {}

private:
    /// A tick earlier, the state held what then stayed in it and what then left it.
    WARPLINE_PORTABLE Map stepBack(int i) const { return {1 - entered_[i], throughDoor_[i]}; }

    WARPLINE_PORTABLE void returnAlongBypasses(std::int32_t door) {
        const Door* doors = batch_.doors + sheet_.firstDoor + door;
        for (std::int64_t r = doors[0].departures; r < doors[0].arrivals; ++r) {
            const Ramp ramp = batch_.ramps[r];
            for (int i = 0; i < kTicksInStrip; ++i) {
                if (const std::int64_t tick = firstTick_ + i; ramp.track.contains(tick)) {
                    throughDoor_[i] += batch_.parkedChances[ramp.parking + tick];
                }
            }
        }
        for (std::int64_t r = doors[1].departures - 1; r >= doors[0].arrivals; --r) {
            const Ramp ramp = batch_.ramps[r];
            for (int i = 0; i < kTicksInStrip; ++i) {
                if (const std::int64_t tick = firstTick_ + i; ramp.track.contains(tick)) {
                    const double taken = throughDoor_[i] * batch_.shares[ramp.track.origin + tick];
                    batch_.parkedChances[ramp.parking + tick] = taken;
                    throughDoor_[i] -= taken;
                }
            }
        }
    }

    const Batch& batch_;
    Sheet sheet_;
    std::int64_t firstTick_;
    std::array<std::int64_t, kTicksInStrip> rowOrigin_{};
    std::array<double, kTicksInStrip> entered_{};
    std::array<double, kTicksInStrip> throughDoor_{};
};

} // namespace warpline::trellis::scan
