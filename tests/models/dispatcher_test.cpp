#include "models/host_accelerator.h"
#include "models/trellis/dispatcher.h"
#include "models/trellis_examples.h"

#include <gmock/gmock.h>

namespace warpline::trellis {
namespace {

using testing::HasSubstr;
using testing::Optional;

/// Hands each sweep, with its number, to a saboteur first. Sweep 0 is the self-check.
class FaultyAccelerator : public scan::HostAccelerator {
public:
    using Saboteur = std::function<void(int, scan::Batch&)>;

    explicit FaultyAccelerator(Saboteur saboteur) : saboteur_(std::move(saboteur)) {}

    void sweep(const scan::Batch& batch) override {
        scan::Batch changed = batch;
        saboteur_(sweeps_++, changed);
        HostAccelerator::sweep(changed);
    }

private:
    Saboteur saboteur_;
    int sweeps_ = 0;
};

Dispatcher onFaulty(const FaultyAccelerator::Saboteur& saboteur) {
    return Dispatcher(DeviceChoice::Cuda, [saboteur] { return std::make_unique<FaultyAccelerator>(saboteur); });
}

std::unique_ptr<scan::Accelerator> openNothing() {
    throw NoDevice("no driver");
}

void expectRightAnswers(Dispatcher& dispatcher) {
    const std::vector examples{randomExample(1, 40, 9), randomExample(2, 90, 5), randomExample(3, 7, 4)};
    const std::vector<Solution> found = solveAll(examples, 1, dispatcher);
    for (std::size_t index = 0; index < examples.size(); ++index) {
        EXPECT_LT(largestDifference(found[index].posterior, solve(examples[index].problem(), 1).posterior), 1e-5);
    }
}

TEST(Dispatcher, UsesADeviceThatPassesItsCheck) {
    int sweeps = 0;
    Dispatcher dispatcher = onFaulty([&](int, scan::Batch&) { ++sweeps; });
    expectRightAnswers(dispatcher);
    EXPECT_EQ(sweeps, 2) << "the check, and then the whole batch at once";
    EXPECT_EQ(dispatcher.device().card, "a stand-in");
    EXPECT_EQ(dispatcher.device().fault, std::nullopt);
}

TEST(Dispatcher, GivesUpADeviceThatIsSlightlyWrong) {
    Dispatcher dispatcher = onFaulty([](int, scan::Batch& batch) { batch.bitsPerCost *= 1.001F; });
    expectRightAnswers(dispatcher);
    EXPECT_THAT(dispatcher.device().fault, Optional(HasSubstr("differ")));
    EXPECT_EQ(dispatcher.device().card, std::nullopt);
}

TEST(Dispatcher, FinishesOnTheProcessorAfterAFault) {
    int faults = 0;
    Dispatcher dispatcher = onFaulty([&](int sweep, scan::Batch&) {
        if (sweep >= 2) {
            ++faults;
            throw DeviceError("out of memory");
        }
    });
    for (int batch = 0; batch < 3; ++batch) {
        expectRightAnswers(dispatcher);
    }
    EXPECT_EQ(faults, 1);
    EXPECT_EQ(dispatcher.device().fault, "out of memory");
    EXPECT_EQ(dispatcher.device().card, std::nullopt);
}

TEST(Dispatcher, AMissingDeviceIsAnErrorOnlyIfItWasAskedFor) {
    EXPECT_THROW(Dispatcher(DeviceChoice::Cuda, openNothing), NoDevice);

    const std::vector examples{plainExample(20'000, 1, 0, [](int) { return 0; })};
    const Chain wide{std::vector<State>(2000)};
    int attempts = 0;
    Dispatcher dispatcher(DeviceChoice::Automatic, [&] {
        ++attempts;
        return openNothing();
    });
    expectRightAnswers(dispatcher);
    EXPECT_EQ(attempts, 0) << "small problems do not even start a device";
    EXPECT_TRUE(std::isfinite(solve({wide, examples[0].costs, {}, {}}, 1, dispatcher).cost));
    EXPECT_EQ(attempts, 1);
    EXPECT_EQ(dispatcher.device().fault, std::nullopt);
}

TEST(Dispatcher, ManyCoresKeepABatchThatFewWouldSendAway) {
    const Chain chain{std::vector<State>(300)};
    const Matrix costs(4000, 1);
    const std::vector problems(200, Problem{chain, costs, {}, {}});
    EXPECT_TRUE(gainsFromDevice(problems, 1));
    EXPECT_FALSE(gainsFromDevice(problems, 64));
}

TEST(Cuda, RunningOutOfMemoryLeavesTheDeviceUsable) {
    try {
        const auto device = scan::openCuda();
        EXPECT_THAT([&] { device->allocate(std::size_t{1} << 42); },
                    testing::ThrowsMessage<DeviceError>(HasSubstr("out of memory")));
        Dispatcher dispatcher(DeviceChoice::Cuda);
        expectRightAnswers(dispatcher);
        EXPECT_EQ(dispatcher.device().fault, std::nullopt);
    } catch (const NoDevice& reason) {
        GTEST_SKIP() << reason.what();
    }
}

} // namespace
} // namespace warpline::trellis
