#pragma once

#include "models/common/portable.h"
#include "models/trellis/scalar_lanes.h"
#include "models/trellis/trellis.h"

/// The trellis state by state, as a GPU solves it.
///
/// Within one state, each tick turns the weight so far into `weight * gain + offset`. Such maps compose, so a state's
/// whole row is a parallel scan along time. Time is cut into tiles, a block of threads each, and a tile into strips, a
/// thread each. A tile hands each state's last weight to the next tile, so all tiles work at once, a state apart.
///
/// "Tick" here includes the one after the last, at which walks only leave.
namespace warpline::trellis::scan {

#include "models/trellis/weight.inc"

/// A scan cannot rescale at each tick, so its exponents need the range of a double.
using WideWeight = Weight<OneLane<double>>;

constexpr int kTicksInStrip = 4;

/// The ticks at which a state or a bypass is allowed, and where its shares are kept.
struct Track {
    std::int64_t first = 0;
    std::int64_t end = 0;
    std::int64_t origin = 0; ///< Of tick 0 in Batch::shares.

    WARPLINE_PORTABLE bool contains(std::int64_t tick) const { return first <= tick && tick < end; }
};

/// One end of a bypass. What takes the bypass is parked while the sweep is at the states between its ends.
struct Ramp {
    Track track;
    std::int64_t parking = 0; ///< Of tick 0 in Batch::parkedWeights and Batch::parkedChances.
    float cost = 0;
};

/// A door and the state behind it. Its ramps are the departures, then the arrivals, up to the next door's.
struct Door {
    State state;
    Track track;
    std::int64_t departures = 0;
    std::int64_t arrivals = 0;
};

/// A problem's arrays, in the memory of whatever solves it.
struct ProblemArrays {
    const float* costs = nullptr;
    const float* boundaryCosts = nullptr; ///< Or none.
    float* posterior = nullptr;           ///< The rows of the band, with no padding.
};

struct Sheet {
    ProblemArrays arrays;
    std::int64_t ticks = 0;
    std::int64_t columns = 0;
    std::int64_t firstDoor = 0;
    std::int64_t firstRow = 0; ///< In Batch::rowOrigins, or kFullRows.
    std::int32_t states = 0;
};

constexpr std::int64_t kFullRows = -1;

/// The states that cross from one tile to the next.
struct Seam {
    StateRange states;
    std::int64_t origin = 0; ///< Of state 0 among the handovers.
};

struct Tile {
    std::int64_t sheet = 0;
    std::int64_t firstTick = 0;
    StateRange states;
    Seam before;
    Seam after;
};

/// Zeroed memory is a handover that is not ready.
template <class Value>
struct Handover {
    Value value;
    std::int32_t isReady;
};

/// Any number of problems, as one sweep sees them.
struct Batch {
    const Sheet* sheets = nullptr;
    const Tile* tiles = nullptr;
    const Door* doors = nullptr;
    const Ramp* ramps = nullptr;
    const std::int64_t* rowOrigins = nullptr; ///< By tick: of state 0 in the posterior.

    float* shares = nullptr;
    WideWeight* parkedWeights = nullptr;
    double* parkedChances = nullptr;
    Handover<WideWeight>* handedWeights = nullptr;
    Handover<double>* handedChances = nullptr;
    std::uint64_t* tickets = nullptr; ///< Two zeroes, for the tiles begun forwards and backwards.
    double* costs = nullptr;          ///< The result, by sheet.

    std::int64_t tileCount = 0;
    float bitsPerCost = 1;
    bool bestOnly = false;
};

} // namespace warpline::trellis::scan
