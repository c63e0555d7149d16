#include "models/trellis/scan/plan.h"

#include <algorithm>
#include <map>

namespace warpline::trellis::scan {
namespace {

std::int32_t statesOf(const ResidentProblem& problem) {
    return static_cast<std::int32_t>(problem.chain.states.size());
}

StateRange allowedAt(const ResidentProblem& problem, std::int64_t tick) {
    return problem.band.empty() ? StateRange{0, statesOf(problem)} : problem.band[tick];
}

/// The first tick before which this door leads anywhere. The last door leads out, after the last tick.
std::int64_t firstTickAt(const ResidentProblem& problem, std::int32_t door) {
    return door == statesOf(problem)
               ? problem.ticks
               : std::ranges::upper_bound(problem.band, door, {}, &StateRange::end) - problem.band.begin();
}

/// The first tick at which every allowed state is past this one.
std::int64_t firstTickPast(const ResidentProblem& problem, std::int32_t state) {
    return problem.band.empty()
               ? problem.ticks
               : std::ranges::upper_bound(problem.band, state, {}, &StateRange::begin) - problem.band.begin();
}

} // namespace

Plan::Plan(std::span<const ResidentProblem> problems, int stripsInTile) {
    for (const ResidentProblem& problem : problems) {
        addTiles(problem, std::int64_t{stripsInTile} * kTicksInStrip);
        sheets.push_back({problem.arrays, problem.ticks, problem.columns, std::ssize(doors),
                          problem.band.empty() ? kFullRows : std::ssize(rowOrigins), statesOf(problem)});
        addDoors(problem);
        addRows(problem);
    }
    doors.push_back({.departures = std::ssize(ramps)}); // it ends the ramps of the door before
}

Track Plan::addTrack(std::int64_t first, std::int64_t end) {
    const Track track{first, end, shares - first};
    shares += std::max<std::int64_t>(end - first, 0);
    return track;
}

void Plan::addDoors(const ResidentProblem& problem) {
    std::multimap<std::int32_t, Ramp> underWay; // by the door at which each arrives
    std::vector<std::int64_t> freeParking;
    auto bypass = problem.chain.bypasses.begin();
    std::vector<Ramp> arriving;
    for (std::int32_t s = 0; s <= statesOf(problem); ++s) {
        for (arriving.clear(); !underWay.empty() && underWay.begin()->first == s; underWay.erase(underWay.begin())) {
            freeParking.push_back(arriving.emplace_back(underWay.begin()->second).parking);
        }
        Door& door = doors.emplace_back(Door{.departures = std::ssize(ramps)});
        for (; bypass != problem.chain.bypasses.end() && bypass->over.begin == s; ++bypass) {
            if (freeParking.empty()) {
                freeParking.push_back(parked);
                parked += problem.ticks + 1;
            }
            ramps.push_back({addTrack(firstTickAt(problem, bypass->over.end), firstTickPast(problem, s) + 1),
                             freeParking.back(), bypass->cost});
            freeParking.pop_back();
            underWay.emplace(bypass->over.end, ramps.back());
        }
        door.arrivals = std::ssize(ramps);
        ramps.insert(ramps.end(), arriving.begin(), arriving.end());
        if (s < statesOf(problem)) {
            door.state = problem.chain.states[s];
            door.track = addTrack(firstTickAt(problem, s), firstTickPast(problem, s));
        }
    }
}

void Plan::addTiles(const ResidentProblem& problem, std::int64_t ticksInTile) {
    Seam before;
    for (std::int64_t first = 0; first <= problem.ticks; first += ticksInTile) {
        const std::int64_t last = first + ticksInTile - 1;
        const bool isLast = last >= problem.ticks;
        const StateRange crossing = isLast ? StateRange{} : allowedAt(problem, last);
        const Seam after{crossing, handovers - crossing.begin};
        handovers += crossing.size();
        tiles.push_back({std::ssize(sheets),
                         first,
                         {before.states.begin, isLast ? statesOf(problem) : crossing.end},
                         before,
                         after});
        before = after;
    }
}

void Plan::addRows(const ResidentProblem& problem) {
    std::int64_t cells = 0;
    for (const StateRange range : problem.band) {
        rowOrigins.push_back(cells - range.begin);
        cells += range.size();
    }
}

} // namespace warpline::trellis::scan
