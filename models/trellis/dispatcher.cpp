#include "models/trellis/dispatcher.h"

#include "models/common/parallel.h"
#include "models/trellis/task.h"

#include <atomic>
#include <random>
#include <utility>

namespace warpline::trellis {
namespace {

/// A problem with a little of everything, over several tiles, must come out as it does on the processor.
void checkAgainstCpu(Backend& device) {
    constexpr std::int32_t kStates = 24;
    constexpr std::int64_t kTicks = 1200;
    std::minstd_rand random;
    const auto cost = [&] { return std::uniform_real_distribution(0.0F, 2.0F)(random); };
    Chain chain;
    for (std::int32_t s = 0; s < kStates; ++s) {
        chain.states.push_back({s, cost(), cost() / 10, cost(), s % 2 == 0});
        chain.bypasses.push_back({{s, std::min(s + 1 + s % 3, kStates)}, cost()});
    }
    Matrix costs(kTicks, kStates);
    std::ranges::generate(costs.values(), cost);
    std::vector<StateRange> allowed(kTicks, {0, kStates});
    allowed[kTicks / 2] = {kStates / 2, kStates / 2 + 1};
    const Problem problem{chain, costs, costs.values().first(kTicks), allowed};

    const Solution expected = solve(problem, 1);
    const Solution found = solve(problem, 1, device);
    bool agrees = std::abs(found.cost - expected.cost) < 1e-2;
    for (std::int64_t tick = 0; agrees && tick < kTicks; ++tick) {
        agrees = std::ranges::equal(found.posterior.row(tick), expected.posterior.row(tick),
                                    [](float a, float b) { return std::abs(a - b) < 1e-4F; });
    }
    if (!agrees) {
        throw DeviceError("its results differ from the processor's");
    }
}

} // namespace

bool gainsFromDevice(std::span<const Problem> problems, std::size_t cores) {
    // In nanoseconds, estimated from the bus's speed. On the device nearly all the time goes to copying.
    constexpr double kCpuCell = 2;
    constexpr double kCopiedNumber = 0.6;
    constexpr double kCopiedProblem = 40e3;
    constexpr double kStateInTurn = 6e3;
    constexpr double kLeastSaving = 25e6;

    double allCells = 0;
    double mostCells = 0;
    double mostStates = 0;
    double copying = 0;
    for (const Problem& problem : problems) {
        const auto cells = static_cast<double>(cellsOf(problem));
        allCells += cells;
        mostCells = std::max(mostCells, cells);
        mostStates = std::max(mostStates, static_cast<double>(problem.chain.states.size()));
        copying += kCopiedProblem + kCopiedNumber * (cells + static_cast<double>(problem.costs.values().size()));
    }
    const double onCpu = kCpuCell * std::max(mostCells, allCells / static_cast<double>(cores));
    return onCpu - copying - kStateInTurn * mostStates > kLeastSaving;
}

Dispatcher::Dispatcher(DeviceChoice choice, Opener open) : choice_(choice), open_(std::move(open)) {
    if (choice == DeviceChoice::Cuda) {
        start();
    }
}

void Dispatcher::start() {
    try {
        checkAgainstCpu(device_.emplace(open_()));
    } catch (const NoDevice&) {
        if (std::exchange(choice_, DeviceChoice::Cpu) == DeviceChoice::Cuda) {
            throw;
        }
    } catch (const DeviceError& error) {
        giveUp(error);
    }
}

void Dispatcher::giveUp(const DeviceError& error) {
    fault_ = error.what();
    choice_ = DeviceChoice::Cpu;
    device_.reset();
}

void Dispatcher::solveEach(std::span<const Problem> problems, float gamma, const Receiver& receive) {
    const bool wantsDevice = choice_ == DeviceChoice::Cuda ||
                             (choice_ == DeviceChoice::Automatic && gainsFromDevice(problems, usableCores()));
    if (wantsDevice && !device_) {
        start();
    }
    // The device delivers whole runs of problems in order, so a count says where it stopped.
    std::atomic<std::size_t> delivered = 0;
    if (wantsDevice && device_) {
        try {
            used_ = used_ ? used_ : device_->name();
            device_->solveEach(problems, gamma, [&](std::size_t index, Solution solution) {
                receive(index, std::move(solution));
                ++delivered;
            });
        } catch (const DeviceError& error) {
            giveUp(error);
        }
    }
    cpuBackend().solveEach(problems.subspan(delivered), gamma, [&](std::size_t index, Solution solution) {
        receive(delivered + index, std::move(solution));
    });
}

} // namespace warpline::trellis
