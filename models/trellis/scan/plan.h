#pragma once

#include "models/trellis/scan/layout.h"

namespace warpline::trellis::scan {

/// A checked problem whose arrays are already where it will be solved.
struct ResidentProblem {
    const Chain& chain;
    ProblemArrays arrays;
    std::int64_t ticks = 0;
    std::int64_t columns = 0;
    std::span<const StateRange> band; ///< As in an open Task, or none for all states at all ticks.
};

/// The tables of a Batch, and the sizes of its working memory. Without bands, they do not grow with each tick.
struct Plan {
    Plan(std::span<const ResidentProblem> problems, int stripsInTile);

    std::vector<Sheet> sheets;
    std::vector<Tile> tiles;
    std::vector<Door> doors;
    std::vector<Ramp> ramps;
    std::vector<std::int64_t> rowOrigins;

    std::int64_t shares = 0;
    std::int64_t parked = 0;
    std::int64_t handovers = 0;

private:
    void addDoors(const ResidentProblem& problem);
    void addTiles(const ResidentProblem& problem, std::int64_t ticksInTile);
    void addRows(const ResidentProblem& problem);
    Track addTrack(std::int64_t first, std::int64_t end);
};

} // namespace warpline::trellis::scan
