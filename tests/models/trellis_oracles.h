#pragma once

#include "models/trellis/trellis.h"

#include <cmath>
#include <limits>
#include <vector>

/// Slow and plain ways to get the trellis's answers, which share no code with it.
namespace warpline::trellis::oracle {

constexpr double kInfinity = std::numeric_limits<double>::infinity();

using Table = std::vector<std::vector<double>>;

struct Answer {
    double cost = kInfinity;
    Table posterior;
};

inline double softMin(double a, double b, double gamma) {
    if (gamma == 0 || std::isinf(a) || std::isinf(b)) {
        return std::min(a, b);
    }
    return std::min(a, b) - gamma * std::log1p(std::exp(-std::abs(a - b) / gamma));
}

/// The cost of all ways to skip the states [from, to).
inline double skipCost(const Chain& chain, int from, int to, double gamma) {
    std::vector<double> reach(chain.states.size() + 1, kInfinity);
    reach[from] = 0;
    for (const auto& [over, cost] : chain.bypasses) {
        reach[over.end] = softMin(reach[over.end], reach[over.begin] + cost, gamma);
    }
    return reach[to];
}

inline double costOfPath(const Problem& problem, const std::vector<std::int32_t>& path, double gamma) {
    const auto& states = problem.chain.states;
    double cost = 0;
    int previous = -1;
    for (std::size_t tick = 0; tick < path.size(); ++tick) {
        const State& state = states[path[tick]];
        if (path[tick] < previous || (!problem.allowed.empty() && !problem.allowed[tick].contains(path[tick]))) {
            return kInfinity;
        }
        cost += problem.costs(static_cast<std::int64_t>(tick), state.column);
        if (path[tick] == previous) {
            cost += state.stayCost;
            continue;
        }
        cost += previous >= 0 ? states[previous].leaveCost : 0;
        cost += skipCost(problem.chain, previous + 1, path[tick], gamma) + state.enterCost;
        cost += state.paysBoundary && !problem.boundaryCosts.empty() ? problem.boundaryCosts[tick] : 0;
        previous = path[tick];
    }
    return cost + states[previous].leaveCost +
           skipCost(problem.chain, previous + 1, static_cast<int>(states.size()), gamma);
}

/// Steps to the next path that never goes left. Returns false after the last.
inline bool nextPath(std::vector<std::int32_t>& path, std::int32_t states) {
    for (auto it = path.rbegin(); it != path.rend(); ++it) {
        if (*it + 1 < states) {
            std::fill(path.rbegin(), it + 1, *it + 1);
            return true;
        }
    }
    return false;
}

/// Tries every path. With `gamma` 0 only the cost is meaningful.
inline Answer bruteForce(const Problem& problem, double gamma) {
    const auto states = static_cast<std::int32_t>(problem.chain.states.size());
    std::vector<std::pair<std::vector<std::int32_t>, double>> paths;
    Answer answer{kInfinity, Table(problem.costs.rows(), std::vector<double>(states))};
    std::vector<std::int32_t> path(problem.costs.rows());
    for (bool more = true; more; more = nextPath(path, states)) {
        paths.emplace_back(path, costOfPath(problem, path, gamma));
        answer.cost = softMin(answer.cost, paths.back().second, gamma);
    }
    for (const auto& [walk, cost] : paths) {
        for (std::size_t tick = 0; tick < walk.size(); ++tick) {
            answer.posterior[tick][walk[tick]] += std::exp((answer.cost - cost) / gamma);
        }
    }
    return answer;
}

/// The textbook forward and backward pass in doubles, for chains with no bypasses and no transition costs.
inline Answer forwardBackward(const Problem& problem, double gamma) {
    const std::int64_t ticks = problem.costs.rows();
    const std::size_t states = problem.chain.states.size();
    const auto cost = [&](std::int64_t t, std::size_t s) { return problem.costs(t, problem.chain.states[s].column); };
    Table upTo(ticks, std::vector(states, kInfinity));
    upTo[0][0] = cost(0, 0);
    for (std::int64_t t = 1; t < ticks; ++t) {
        for (std::size_t s = 0; s < states; ++s) {
            upTo[t][s] = cost(t, s) + softMin(upTo[t - 1][s], s > 0 ? upTo[t - 1][s - 1] : kInfinity, gamma);
        }
    }
    Answer answer{upTo.back().back(), std::move(upTo)};
    std::vector after(states, kInfinity);
    after.back() = 0;
    for (std::int64_t t = ticks - 1; t >= 0; --t) {
        for (std::size_t s = 0; s < states; ++s) {
            answer.posterior[t][s] =
                gamma > 0 ? std::exp((answer.cost - answer.posterior[t][s] - after[s]) / gamma) : 0;
            after[s] =
                softMin(after[s] + cost(t, s), s + 1 < states ? after[s + 1] + cost(t, s + 1) : kInfinity, gamma);
        }
    }
    return answer;
}

} // namespace warpline::trellis::oracle
