#include "models/alignment/readout.h"

#include "models/alignment/units.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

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
    for (std::int32_t unit = 0; std::cmp_less(unit, unitCount(lattice.steps().size())); ++unit) {
        const bool optional = isGap(unit) || lattice.skippable()[stepOfUnit(unit)];
        chain.states.push_back({.column = unit % widest, .enterCost = optional ? kOptionalUnitCost : 0});
        if (optional) {
            chain.bypasses.push_back({{unit, unit + 1}});
        }
    }
    return trellis::bestPath({chain, costs, {}, band});
}

/// A tick is wrong with the chance of the units that were not chosen. That is shared among the transitions by the
/// chance of being on the less likely side of each.
std::vector<double> doubtOfTransitions(const Lattice& lattice, const trellis::BandedTable& posterior,
                                       std::span<const std::int32_t> path, double overconfidence) {
    std::vector<double> doubt(lattice.steps().size() + 1);
    std::vector<double> sides;
    for (std::int64_t tick = 0; tick < posterior.ticks(); ++tick) {
        const std::span<const float> shares = posterior.row(tick);
        const double all = std::accumulate(shares.begin(), shares.end(), 0.0);
        sides.resize(shares.size());
        std::exclusive_scan(shares.begin(), shares.end(), sides.begin(), 0.0);
        std::ranges::for_each(sides, [all](double& side) { side = std::max(0.0, std::min(side, all - side)); });
        const double wrong = std::min(1.0, overconfidence * (all - posterior.at(tick, path[tick])));
        const double scale = wrong * static_cast<double>(lattice.edges()[tick + 1] - lattice.edges()[tick]) /
                             std::max(std::accumulate(sides.begin(), sides.end(), 0.0), 1e-9);
        for (std::size_t unit = posterior.range(tick).begin; const double side : sides) {
            doubt[stepOfUnit(unit++)] += scale * side;
        }
    }
    return doubt;
}

/// The first frame of `tick`, at which the path changes units, moved to where their chances cross. It stays in the
/// nearer half of a tick, and moves only into one that the unit is allowed, so pins and order hold.
Frame refinedEdge(const Lattice& lattice, const trellis::BandedTable& posterior, std::span<const std::int32_t> path,
                  std::int64_t tick) {
    const std::span<const Frame> edges = lattice.edges();
    if (tick == 0 || tick == lattice.ticks()) {
        return edges[tick];
    }
    const auto shareOfRival = [&](std::int64_t at, std::int32_t rival) {
        return posterior.at(at, rival) / std::max(posterior.at(at, rival) + posterior.at(at, path[at]), 1e-9F);
    };
    const float lingering = shareOfRival(tick, path[tick - 1]);
    const float early = shareOfRival(tick - 1, path[tick]);
    const float shift = (lingering - early) / (2 * std::max(1 - lingering - early, 0.1F));
    const std::int64_t width = std::min(edges[tick + 1] - edges[tick], edges[tick] - edges[tick - 1]);
    return edges[tick] +
           std::clamp<std::int64_t>(std::lround(shift * static_cast<float>(width)), (1 - width) / 2, (width - 1) / 2);
}

} // namespace

Placement readOut(const Lattice& lattice, const trellis::BandedTable& unitPosterior, double overconfidence) {
    const std::vector<std::int32_t> path = bestUnits(lattice, unitPosterior);
    Placement placement{{}, doubtOfTransitions(lattice, unitPosterior, path, overconfidence)};
    for (std::size_t step = 0; step < lattice.steps().size(); ++step) {
        const auto ticks = std::ranges::equal_range(path, static_cast<std::int32_t>(unitOfStep(step)));
        placement.steps.push_back({refinedEdge(lattice, unitPosterior, path, ticks.begin() - path.begin()),
                                   refinedEdge(lattice, unitPosterior, path, ticks.end() - path.begin())});
    }
    return placement;
}

} // namespace warpline::alignment
