#include "models/trellis/task.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>
#include <stdexcept>
#include <string>

namespace warpline::trellis {
namespace {

constexpr float kInfinity = std::numeric_limits<float>::infinity();

// Under this, no two float costs are close enough to share weight, and dividing by gamma would overflow.
constexpr float kSmallestGamma = 1e-12F;

void require(bool condition, const char* what, std::int64_t value, std::int64_t limit) {
    if (!condition) {
        throw std::invalid_argument("trellis: " + std::string(what) + ": " + std::to_string(value) + " against " +
                                    std::to_string(limit));
    }
}

void requireCosts(std::span<const float> costs) {
    // A count has no early exit, so the compiler can vectorise it.
    std::uint32_t unusable = 0;
    for (const float cost : costs) {
        unusable += cost > -kInfinity ? 0 : 1;
    }
    if (unusable > 0) {
        throw std::invalid_argument("trellis: " + std::to_string(unusable) + " costs are NaN or minus infinity");
    }
}

void validate(const Problem& problem) {
    const std::int64_t ticks = problem.costs.rows();
    const std::int64_t states = std::ssize(problem.chain.states);
    require(ticks > 0 && states > 0, "no ticks or no states", ticks, states);
    for (const std::int64_t size : {std::ssize(problem.boundaryCosts), std::ssize(problem.allowed)}) {
        require(size == 0 || size == ticks, "not one entry a tick", size, ticks);
    }
    for (const State& state : problem.chain.states) {
        require(state.column >= 0 && state.column < problem.costs.columns(), "no such column of costs", state.column,
                problem.costs.columns());
        requireCosts({{state.enterCost, state.stayCost, state.leaveCost}});
    }
    std::int32_t earliest = 0;
    for (const Bypass& bypass : problem.chain.bypasses) {
        require(bypass.over.begin >= earliest, "a bypass is out of order", bypass.over.begin, earliest);
        require(bypass.over.size() > 0 && bypass.over.end <= states, "a bypass is empty or leaves the chain",
                bypass.over.end, states);
        requireCosts({&bypass.cost, 1});
        earliest = bypass.over.begin;
    }
    requireCosts(problem.costs.values());
    requireCosts(problem.boundaryCosts);
}

/// A walk never moves left, so what is allowed at one tick limits all the others.
std::vector<StateRange> monotoneBand(const Problem& problem) {
    StateRange limit{0, static_cast<std::int32_t>(problem.chain.states.size())};
    std::vector<StateRange> band(problem.costs.rows(), limit);
    for (std::size_t tick = 0; tick < problem.allowed.size(); ++tick) {
        band[tick].begin = limit.begin = std::max(limit.begin, problem.allowed[tick].begin);
    }
    for (std::size_t tick = problem.allowed.size(); tick-- > 0;) {
        band[tick].end = limit.end = std::min(limit.end, problem.allowed[tick].end);
    }
    return band;
}

} // namespace

Softness::Softness(float gamma)
    : bestOnly(gamma < kSmallestGamma), bitsPerCost(std::numbers::log2e_v<float> / (bestOnly ? 1 : gamma)) {
    if (!std::isfinite(gamma) || gamma < 0) {
        throw std::invalid_argument("trellis: gamma must be finite and not negative, not " + std::to_string(gamma));
    }
}

Task::Task(const Problem& checked) : problem(checked) {
    validate(problem);
    band = monotoneBand(problem);
}

bool Task::isOpen() const {
    return std::ranges::all_of(band, [](StateRange range) { return range.begin < range.end; });
}

std::int64_t cellsOf(const Problem& problem) {
    std::int64_t cells = problem.allowed.empty() ? problem.costs.rows() * std::ssize(problem.chain.states) : 0;
    for (const StateRange range : problem.allowed) {
        cells += std::max(range.size(), 0);
    }
    return cells;
}

Solution noWalk() {
    return {std::numeric_limits<double>::infinity(), {}};
}

} // namespace warpline::trellis
