#include "models/trellis/trellis.h"
#include "models/trellis_oracles.h"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#ifdef WARPLINE_HAVE_HIGHWAY
#include <hwy/targets.h>
#endif

#include <algorithm>
#include <functional>
#include <random>

namespace warpline::trellis {
namespace {

constexpr float kForbidden = std::numeric_limits<float>::infinity();

/// Runs `check` on scalars and on each instruction set that this processor has.
void onEveryBackend(const std::function<void(Backend)>& check) {
    check(Backend::Scalar);
#ifdef WARPLINE_HAVE_HIGHWAY
    hwy::SetSupportedTargetsForTest(0);
    for (const auto target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        check(Backend::Fastest);
    }
    hwy::SetSupportedTargetsForTest(0);
#endif
}

struct Example {
    Chain chain;
    Matrix costs;
    std::vector<float> boundaryCosts;
    std::vector<StateRange> allowed;

    Problem problem() const { return {chain, costs, boundaryCosts, allowed}; }
};

/// Everything at once: durations, overlapping bypasses, boundary costs, pins and forbidden cells.
Example randomExample(std::uint32_t seed, int ticks, int states) {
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
Example plainExample(int ticks, int steps, float margin, const std::function<int(int)>& favoured) {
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

double largestError(const BandedTable& posterior, const oracle::Table& expected) {
    double largest = 0;
    for (std::int64_t tick = 0; tick < std::ssize(expected); ++tick) {
        for (std::int32_t state = 0; state < std::ssize(expected[tick]); ++state) {
            const double error = std::abs(posterior.at(tick, state) - expected[tick][state]);
            largest = std::max(largest, std::isnan(error) ? 1 : error);
        }
    }
    return largest;
}

Example smallExample() {
    const int ticks = *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(1, 7));
    const int states = *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(1, 11));
    return randomExample(*rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint32_t>()), ticks, states);
}

RC_GTEST_PROP(Trellis, SoftCostAndPosteriorEqualBruteForce, ()) {
    const Example example = smallExample();
    const float gamma = *rc::gen::element(0.01F, 0.1F, 1.0F, 30.0F);
    const oracle::Answer expected = oracle::bruteForce(example.problem(), gamma);
    onEveryBackend([&](Backend backend) {
        const Solution solution = solve(example.problem(), gamma, backend);
        RC_ASSERT(std::isinf(solution.cost) == std::isinf(expected.cost));
        if (!std::isinf(expected.cost)) {
            RC_ASSERT(std::abs(solution.cost - expected.cost) < 1e-4);
            RC_ASSERT(largestError(solution.posterior, expected.posterior) < 1e-4);
        }
    });
}

RC_GTEST_PROP(Trellis, BestPathIsAsCheapAsAnyByBruteForce, ()) {
    const Example example = smallExample();
    const double cheapest = oracle::bruteForce(example.problem(), 0).cost;
    onEveryBackend([&](Backend backend) {
        const auto path = bestPath(example.problem(), backend);
        RC_ASSERT(path.empty() == std::isinf(cheapest));
        if (!path.empty()) {
            RC_ASSERT(std::abs(oracle::costOfPath(example.problem(), path, 0) - cheapest) < 1e-4);
            RC_ASSERT(std::abs(solve(example.problem(), 0, backend).cost - cheapest) < 1e-4);
        }
    });
}

RC_GTEST_PROP(Trellis, VectorsAgreeWithScalarsOnChainsManyVectorsWide, (std::uint32_t seed)) {
    const int states = *rc::gen::inRange(17, 70);
    const Example example = randomExample(seed, 150, states);
    const Solution scalar = solve(example.problem(), 1, Backend::Scalar);
    RC_PRE(!std::isinf(scalar.cost));
    oracle::Table expected(150);
    for (int tick = 0; tick < 150; ++tick) {
        for (int state = 0; state < states; ++state) {
            expected[tick].push_back(scalar.posterior.at(tick, state));
        }
    }
    onEveryBackend([&](Backend backend) {
        const Solution solution = solve(example.problem(), 1, backend);
        RC_ASSERT(std::abs(solution.cost - scalar.cost) < 1e-3);
        RC_ASSERT(largestError(solution.posterior, expected) < 1e-5);
    });
}

struct LongCase {
    const char* name;
    float margin;
    bool reversed;
};

class LongVideo : public testing::TestWithParam<LongCase> {};

TEST_P(LongVideo, MatchesDoublesAt200000Frames) {
    constexpr int kTicks = 200'000;
    constexpr int kSteps = 20;
    const Example example = plainExample(kTicks, kSteps, GetParam().margin, [](int tick) {
        return (GetParam().reversed ? kTicks - 1 - tick : tick) / (kTicks / kSteps);
    });
    const oracle::Answer expected = oracle::forwardBackward(example.problem(), 1);
    for (const Backend backend : {Backend::Scalar, Backend::Fastest}) {
        const Solution solution = solve(example.problem(), 1, backend);
        EXPECT_NEAR(solution.cost, expected.cost, 1e-7 * std::abs(expected.cost));
        EXPECT_LT(largestError(solution.posterior, expected.posterior), 2e-5);
    }
    EXPECT_NEAR(oracle::costOfPath(example.problem(), bestPath(example.problem()), 0),
                oracle::forwardBackward(example.problem(), 0).cost, 1e-3);
}

INSTANTIATE_TEST_SUITE_P(Trellis, LongVideo,
                         testing::Values(LongCase{"RightTranscript", 1, false}, LongCase{"NoEvidence", 0, false},
                                         LongCase{"WrongTranscript", 8, true}),
                         [](const auto& each) { return each.param.name; });

TEST(Trellis, ATinyGammaGivesTheBestPath) {
    const Example example = plainExample(500, 5, 1, [](int tick) { return tick / 100; });
    const auto path = bestPath(example.problem());
    for (const float gamma : {1e-4F, 1e-9F, 1e-35F}) {
        const Solution solution = solve(example.problem(), gamma);
        EXPECT_NEAR(solution.cost, oracle::costOfPath(example.problem(), path, 0), 1e-2) << gamma;
        for (int tick = 0; tick < 500; ++tick) {
            ASSERT_NEAR(solution.posterior.at(tick, path[tick]), 1, 1e-3) << gamma;
        }
    }
}

TEST(Trellis, MoreStatesThanTicksHasNoWalk) {
    const Example example = plainExample(3, 4, 0, [](int) { return 0; });
    EXPECT_EQ(solve(example.problem(), 1).cost, oracle::kInfinity);
    EXPECT_THAT(bestPath(example.problem()), testing::IsEmpty());
}

TEST(Trellis, RefusesBadInputAndGivesTheSizes) {
    Example example = plainExample(10, 3, 0, [](int) { return 0; });
    const auto refusal = [](const char* text) {
        return testing::ThrowsMessage<std::invalid_argument>(testing::HasSubstr(text));
    };
    const auto run = [&] { solve(example.problem(), 1); };
    EXPECT_THAT([&] { solve(example.problem(), -1); }, refusal("gamma"));
    example.costs(4, 1) = std::nanf("");
    EXPECT_THAT(run, refusal("NaN"));
    example.chain.bypasses.push_back({{2, 4}});
    EXPECT_THAT(run, refusal("4 against 3"));
    example.allowed.resize(9);
    EXPECT_THAT(run, refusal("9 against 10"));
}

} // namespace
} // namespace warpline::trellis
