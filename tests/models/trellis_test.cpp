#include "models/host_accelerator.h"
#include "models/trellis/scan/scan_backend.h"
#include "models/trellis_examples.h"

#include <gmock/gmock.h>
#include <rapidcheck.h>

#ifdef WARPLINE_HAVE_HIGHWAY
#include <hwy/targets.h>
#endif

namespace warpline::trellis {
namespace {

/// Every test runs on every backend. The scan runs both on a stand-in and, where there is one, on a CUDA device.
class Trellis : public testing::TestWithParam<std::string> {
protected:
    void SetUp() override {
        if (GetParam() == "ScanOnHost") {
            scan_ = std::make_unique<scan::ScanBackend>(std::make_unique<scan::HostAccelerator>(), 20'000);
        } else if (GetParam() == "Cuda") {
            try {
                scan_ = std::make_unique<scan::ScanBackend>(scan::openCuda());
            } catch (const NoDevice& reason) {
                GTEST_SKIP() << reason.what();
            }
        }
    }

    Backend& backend() const {
        Backend& cpu = GetParam() == "Scalars" ? scalarBackend() : cpuBackend();
        return scan_ != nullptr ? *scan_ : cpu;
    }

    /// On vectors, it must hold for each instruction set that this processor has.
    static void expectProperty(const std::function<void()>& property) {
        EXPECT_TRUE(rc::check([&] { property(); }));
#ifdef WARPLINE_HAVE_HIGHWAY
        if (GetParam() == "Vectors") {
            for (const auto target : hwy::SupportedAndGeneratedTargets()) {
                hwy::SetSupportedTargetsForTest(target);
                EXPECT_TRUE(rc::check([&] { property(); })) << hwy::TargetName(target);
            }
            hwy::SetSupportedTargetsForTest(0);
        }
#endif
    }

    void expectToMatchDoubles(const Example& example) const {
        const oracle::Answer expected = oracle::forwardBackward(example.problem(), 1);
        const Solution solution = solve(example.problem(), 1, backend());
        EXPECT_NEAR(solution.cost, expected.cost, 1e-7 * std::abs(expected.cost));
        EXPECT_LT(largestError(solution.posterior, expected.posterior), 2e-5);
        EXPECT_NEAR(oracle::costOfPath(example.problem(), bestPath(example.problem(), backend()), 0),
                    oracle::forwardBackward(example.problem(), 0).cost, 1e-3);
    }

private:
    std::unique_ptr<Backend> scan_;
};

INSTANTIATE_TEST_SUITE_P(On, Trellis, testing::Values("Scalars", "Vectors", "ScanOnHost", "Cuda"),
                         [](const auto& each) { return each.param; });

int anyOf(int first, int end) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(first, end));
}

Example anyExample(int mostTicks, int mostStates) {
    const int ticks = anyOf(1, mostTicks + 1);
    const int states = anyOf(1, mostStates + 1);
    return randomExample(anyOf(0, 1 << 30), ticks, states);
}

TEST_P(Trellis, SoftCostAndPosteriorEqualBruteForce) {
    expectProperty([this] {
        const Example example = anyExample(6, 10);
        const float gamma = *rc::gen::element(0.01F, 0.1F, 1.0F, 30.0F);
        const oracle::Answer expected = oracle::bruteForce(example.problem(), gamma);
        const Solution solution = solve(example.problem(), gamma, backend());
        RC_ASSERT(std::isinf(solution.cost) == std::isinf(expected.cost));
        if (!std::isinf(expected.cost)) {
            RC_ASSERT(std::abs(solution.cost - expected.cost) < 1e-4);
            RC_ASSERT(largestError(solution.posterior, expected.posterior) < 1e-4);
        }
    });
}

TEST_P(Trellis, BestPathIsAsCheapAsAnyByBruteForce) {
    expectProperty([this] {
        const Example example = anyExample(6, 10);
        const double cheapest = oracle::bruteForce(example.problem(), 0).cost;
        const auto path = bestPath(example.problem(), backend());
        RC_ASSERT(path.empty() == std::isinf(cheapest));
        if (!path.empty()) {
            RC_ASSERT(std::abs(oracle::costOfPath(example.problem(), path, 0) - cheapest) < 1e-4);
            RC_ASSERT(std::abs(solve(example.problem(), 0, backend()).cost - cheapest) < 1e-4);
        }
    });
}

bool agree(const Solution& found, const Solution& expected) {
    return (found.cost == expected.cost || std::abs(found.cost - expected.cost) < 1e-3) &&
           largestDifference(found.posterior, expected.posterior) < 2e-5;
}

TEST_P(Trellis, ARaggedBatchGivesWhatEachProblemGivesAlone) {
    expectProperty([this] {
        const std::vector examples{anyExample(150, 70), anyExample(3, 9), anyExample(1100, 12), anyExample(30, 30)};
        const std::vector<Solution> solutions = solveAll(examples, 1, backend());
        for (std::size_t index = 0; index < examples.size(); ++index) {
            RC_ASSERT(agree(solutions[index], solve(examples[index].problem(), 1, scalarBackend())));
        }
    });
}

TEST_P(Trellis, FollowsANarrowBandThroughThousandsOfStates) {
    constexpr int kTicks = 4096; // a whole number of any tiles, so that leaving has a tile to itself
    constexpr int kStates = 2500;
    Example example = randomExample(3, kTicks, kStates);
    for (int tick = 0; tick < kTicks; ++tick) {
        example.allowed[tick] = {tick * kStates / kTicks - 20, tick * kStates / kTicks + 20};
    }
    const Solution expected = solve(example.problem(), 1, scalarBackend());
    ASSERT_TRUE(std::isfinite(expected.cost));
    EXPECT_TRUE(agree(solve(example.problem(), 1, backend()), expected));
    EXPECT_NEAR(oracle::costOfPath(example.problem(), bestPath(example.problem(), backend()), 0),
                solve(example.problem(), 0, scalarBackend()).cost, 1e-2);
}

TEST_P(Trellis, MatchesDoublesWith1500Steps) {
    expectToMatchDoubles(plainExample(1800, 1500, 1, [](int tick) { return tick * 5 / 6; }));
}

TEST_P(Trellis, MatchesDoublesAt200000FramesWithTheRightTranscript) {
    expectToMatchDoubles(plainExample(200'000, 20, 1, [](int tick) { return tick / 10'000; }));
}

TEST_P(Trellis, MatchesDoublesAt200000FramesWithNoEvidence) {
    expectToMatchDoubles(plainExample(200'000, 20, 0, [](int) { return 0; }));
}

TEST_P(Trellis, MatchesDoublesAt200000FramesWithAWrongTranscript) {
    expectToMatchDoubles(plainExample(200'000, 20, 8, [](int tick) { return 19 - tick / 10'000; }));
}

TEST_P(Trellis, GivesTheSameBitsTwice) {
    const Example example = plainExample(5000, 30, 0, [](int) { return 0; });
    const Solution first = solve(example.problem(), 1, backend());
    const Solution second = solve(example.problem(), 1, backend());
    EXPECT_EQ(first.cost, second.cost);
    EXPECT_EQ(largestDifference(first.posterior, second.posterior), 0);
}

TEST_P(Trellis, ATinyGammaGivesTheBestPath) {
    const Example example = plainExample(500, 5, 1, [](int tick) { return tick / 100; });
    const auto path = bestPath(example.problem(), backend());
    for (const float gamma : {1e-4F, 1e-9F, 1e-35F}) {
        const Solution solution = solve(example.problem(), gamma, backend());
        EXPECT_NEAR(solution.cost, oracle::costOfPath(example.problem(), path, 0), 1e-2) << gamma;
        for (int tick = 0; tick < 500; ++tick) {
            ASSERT_NEAR(solution.posterior.at(tick, path[tick]), 1, 1e-3) << gamma;
        }
    }
}

TEST_P(Trellis, MoreStatesThanTicksHasNoWalk) {
    const Example example = plainExample(3, 4, 0, [](int) { return 0; });
    EXPECT_EQ(solve(example.problem(), 1, backend()).cost, oracle::kInfinity);
    EXPECT_THAT(bestPath(example.problem(), backend()), testing::IsEmpty());
}

TEST_P(Trellis, RefusesBadInputAndGivesTheSizes) {
    Example example = plainExample(10, 3, 0, [](int) { return 0; });
    const auto refusal = [](const char* text) {
        return testing::ThrowsMessage<std::invalid_argument>(testing::HasSubstr(text));
    };
    const auto run = [&] { solve(example.problem(), 1, backend()); };
    EXPECT_THAT([&] { solve(example.problem(), -1, backend()); }, refusal("gamma"));
    example.costs(4, 1) = std::nanf("");
    EXPECT_THAT(run, refusal("NaN"));
    example.chain.bypasses.push_back({{2, 4}});
    EXPECT_THAT(run, refusal("4 against 3"));
    example.allowed.resize(9);
    EXPECT_THAT(run, refusal("9 against 10"));
}

} // namespace
} // namespace warpline::trellis
