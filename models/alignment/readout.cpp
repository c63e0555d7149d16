#include "models/alignment/readout.h"

#include "models/alignment/units.h"

#include <algorithm>

namespace warpline::alignment {
namespace {

// Settles ties against a unit that nothing speaks for.
constexpr float kOptionalUnitCost = 1e-3F;

std::vector<std::int32_t> bestUnits(const Lattice& lattice, const trellis::BandedTable& posterior) {
    std::vector<trellis::StateRange> band;
    std::int32_t widest = 1;
    for (std::int64_t tick = 0; tick < posterior.ticks(); ++tick) {
        band.push_back(posterior.range(tick));
        widest = std::max(widest, band.back().size());
    }

    // Units further apart than the band is wide never meet in a row, so they can share a column.
    Matrix costs(posterior.ticks(), widest);
    for (std::int64_t tick = 0; tick < posterior.ticks(); ++tick) {
        for (std::int32_t unit = band[tick].begin; unit < band[tick].end; ++unit) {
            costs(tick, unit % widest) = -posterior.at(tick, unit);
        }
    }
    trellis::Chain chain;
    for (std::int32_t unit = 0; unit < static_cast<std::int32_t>(unitCount(lattice.steps().size())); ++unit) {
        const bool optional = isGap(unit) || lattice.skippable()[stepOfUnit(unit)];
        chain.states.push_back({.column = unit % widest, .enterCost = optional ? kOptionalUnitCost : 0});
        if (optional) {
            chain.bypasses.push_back({{unit, unit + 1}});
        }
    }
    return trellis::bestPath({chain, costs, {}, band});
}

/// A frame is on the wrong side of a boundary with the chance of the less likely side.
std::vector<double> doubtOfTransitions(const Lattice& lattice, const trellis::BandedTable& posterior) {
    std::vector<double> doubt(lattice.steps().size() + 1);
    for (std::int64_t tick = 0; tick < posterior.ticks(); ++tick) {
        const auto frames = static_cast<double>(lattice.edges()[tick + 1] - lattice.edges()[tick]);
        double before = 0;
        double after = 0;
        for (const float share : posterior.row(tick)) {
            after += share;
        }
        std::size_t unit = posterior.range(tick).begin;
        for (const float share : posterior.row(tick)) {
            doubt[stepOfUnit(unit++)] += frames * std::max(0.0, std::min(before, after));
            before += share;
            after -= share;
        }
    }
    return doubt;
}

} // namespace

Placement readOut(const Lattice& lattice, const trellis::BandedTable& unitPosterior) {
    const std::vector<std::int32_t> path = bestUnits(lattice, unitPosterior);
    Placement placement{{}, doubtOfTransitions(lattice, unitPosterior)};
    for (std::size_t step = 0; step < lattice.steps().size(); ++step) {
        const auto ticks = std::ranges::equal_range(path, static_cast<std::int32_t>(unitOfStep(step)));
        placement.steps.push_back(
            {lattice.edges()[ticks.begin() - path.begin()], lattice.edges()[ticks.end() - path.begin()]});
    }
    return placement;
}

} // namespace warpline::alignment
