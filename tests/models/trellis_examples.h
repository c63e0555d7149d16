#pragma once

#include "models/trellis_oracles.h"

#include <algorithm>
#include <functional>
#include <random>

namespace warpline::trellis {

constexpr float kForbidden = std::numeric_limits<float>::infinity();

struct Example {
    Chain chain;
    Matrix costs;
    std::vector<float> boundaryCosts;
    std::vector<StateRange> allowed;

    Problem problem() const { return {chain, costs, boundaryCosts, allowed}; }
};

/// Everything at once: durations, overlapping bypasses, boundary costs, pins and forbidden cells.
inline Example randomExample(std::uint32_t seed, int ticks, int states) {
    std::mt19937 random(seed);
    const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
    const auto cost = [&] { return std::uniform_real_distribution(-2.0F, 4.0F)(random); };
    Example example{{}, Matrix(ticks, 5), std::vector<float>(ticks), std::vector(ticks, StateRange{0, states})};
    std::ranges::generate(example.costs.values(), [&] { return below(20 * ticks) == 0 ? kForbidden : cost(); });
    std::ranges::generate(example.boundaryCosts, cost);
    for (int s = 0; s < states; ++s) {
        example.chain.states.push_back({below(5), cost(), cost(), cost(), below(2) == 0});
        while (below(2) == 0) {
            example.chain.bypasses.push_back({{s, std::min(states, s + 1 + below(4))}, cost()});
        }
    }
    for (int pins = below(3); pins > 0; --pins) {
        const int tick = below(ticks);
        const int state = tick * states / ticks;
        example.allowed[tick] = {state, state + 1 + below(2)};
    }
    return example;
}

/// One state a step, with noisy costs that favour `favoured(tick)` by `margin`.
inline Example plainExample(int ticks, int steps, float margin, const std::function<int(int)>& favoured) {
    std::mt19937 random(7);
    std::normal_distribution noise(3.0F, 1.0F);
    Example example{{}, Matrix(ticks, steps), {}, {}};
    std::ranges::generate(example.costs.values(), [&] { return noise(random); });
    for (int tick = 0; tick < ticks; ++tick) {
        example.costs(tick, favoured(tick)) -= margin;
    }
    for (int step = 0; step < steps; ++step) {
        example.chain.states.push_back({.column = step});
    }
    return example;
}

inline double largestError(const BandedTable& posterior, const oracle::Table& expected) {
    double largest = 0;
    for (std::int64_t tick = 0; tick < std::ssize(expected); ++tick) {
        for (std::int32_t state = 0; state < std::ssize(expected[tick]); ++state) {
            const double error = std::abs(posterior.at(tick, state) - expected[tick][state]);
            largest = std::max(largest, std::isnan(error) ? 1 : error);
        }
    }
    return largest;
}

inline double largestDifference(const BandedTable& posterior, const BandedTable& expected) {
    oracle::Table table(expected.ticks());
    for (std::int64_t tick = 0; tick < expected.ticks(); ++tick) {
        for (std::int32_t state = 0; state < expected.range(expected.ticks() - 1).end; ++state) {
            table[tick].push_back(expected.at(tick, state));
        }
    }
    return posterior.ticks() == expected.ticks() ? largestError(posterior, table) : 1;
}

inline std::vector<Solution> solveAll(const std::vector<Example>& examples, float gamma, Backend& backend) {
    std::vector<Problem> problems;
    std::ranges::transform(examples, std::back_inserter(problems), &Example::problem);
    std::vector<Solution> solutions(examples.size());
    backend.solveEach(problems, gamma, [&](std::size_t index, Solution each) { solutions[index] = std::move(each); });
    return solutions;
}

} // namespace warpline::trellis
