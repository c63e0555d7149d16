// Times the CUDA trellis against LibTorch's CUDA ctc_loss and against the processor, and checks it against doubles.

#include "benchmarks/timing.h"
#include "models/common/parallel.h"
#include "models/trellis/dispatcher.h"
#include "models/trellis_oracles.h"

#include <ATen/ops/_ctc_loss.h>
#include <ATen/ops/_ctc_loss_backward.h>
#include <ATen/ops/arange.h>
#include <ATen/ops/empty.h>
#include <ATen/ops/ones.h>
#include <ATen/ops/randn.h>
#include <dlfcn.h>

#include <format>
#include <iostream>

namespace {

using namespace warpline;
using namespace warpline::trellis;

constexpr std::int64_t kClasses = 48;
constexpr double kTolerance = 1e-4;

/// Random scores for a batch of videos that all have the same transcript, here and on the device.
struct Contest {
    Contest(std::int64_t videos, std::int64_t frames, std::int64_t steps)
        : logChances(at::randn({frames, videos, kClasses}, at::kCUDA).log_softmax(2)),
          targets(at::arange(steps, at::kLong).remainder(kClasses - 1).add(1).repeat({videos, 1}).cuda()),
          deviceCosts(logChances.transpose(0, 1).neg().contiguous()), costs(videos, Matrix(frames, kClasses)),
          frameCounts(videos, frames), stepCounts(videos, steps) {
        const at::Tensor here = deviceCosts.cpu();
        for (std::int64_t video = 0; video < videos; ++video) {
            std::copy_n(here[video].data_ptr<float>(), frames * kClasses, costs[video].values().begin());
        }
    }

    /// With gaps it is ctc_loss's own problem, whose blanks may be skipped.
    Chain chain(bool withGaps) const {
        Chain made;
        for (std::int32_t step = 0; step <= stepCounts[0]; ++step) {
            if (withGaps) {
                made.bypasses.push_back({{2 * step, 2 * step + 1}});
                made.states.emplace_back();
            }
            made.states.push_back({.column = static_cast<std::int32_t>(1 + step % (kClasses - 1))});
        }
        made.states.pop_back();
        return made;
    }

    /// The two kernels behind ctc_loss and its gradient, called directly so that autograd adds nothing.
    at::Tensor ctcLoss() const {
        const auto [loss, alpha] = at::_ctc_loss(logChances, targets, frameCounts, stepCounts);
        at::_ctc_loss_backward(at::ones({logChances.size(1)}, at::kCUDA), logChances, targets, frameCounts, stepCounts,
                               loss, alpha, 0);
        return loss.cpu();
    }

    /// Like ctc_loss, it finds its input on the device and leaves its gradient there.
    std::pair<std::vector<double>, at::Tensor> kernels(scan::Accelerator& device, const Chain& steps) const {
        const std::int64_t frames = frameCounts[0];
        const at::Tensor posterior = at::empty({std::ssize(costs), frames, std::ssize(steps.states)}, at::kCUDA);
        std::vector<scan::ResidentProblem> problems;
        problems.reserve(costs.size());
        for (std::int64_t video = 0; video < std::ssize(costs); ++video) {
            const scan::ProblemArrays arrays{deviceCosts.data_ptr<float>() + video * deviceCosts.stride(0), nullptr,
                                             posterior.data_ptr<float>() + video * posterior.stride(0)};
            problems.push_back({steps, arrays, frames, kClasses});
        }
        return {scan::solveResident(device, problems, 1), posterior};
    }

    double largestError(const Chain& steps, const at::Tensor& posterior) const {
        const auto found = posterior.accessor<float, 3>();
        std::vector<double> errors(costs.size());
        parallelFor(costs.size(), [&](std::size_t video) {
            const oracle::Table expected = oracle::forwardBackward({steps, costs[video], {}, {}}, 1).posterior;
            for (std::int64_t frame = 0; frame < found.size(1); ++frame) {
                for (std::int64_t state = 0; state < found.size(2); ++state) {
                    const double error =
                        std::abs(found[static_cast<std::int64_t>(video)][frame][state] - expected[frame][state]);
                    errors[video] = std::max(errors[video], std::isnan(error) ? 1 : error);
                }
            }
        });
        return std::ranges::max(errors);
    }

    at::Tensor logChances;
    at::Tensor targets;
    at::Tensor deviceCosts;
    std::vector<Matrix> costs;
    std::vector<std::int64_t> frameCounts;
    std::vector<std::int64_t> stepCounts;
};

void compare(scan::Accelerator& device, std::int64_t videos, std::int64_t frames, std::int64_t steps) {
    const Contest contest(videos, frames, steps);
    const Chain plain = contest.chain(false);
    const Chain withGaps = contest.chain(true);
    const double error = contest.largestError(plain, contest.kernels(device, plain).second.cpu());
    const auto theirLoss = contest.ctcLoss()[0].item<double>();
    // ctc_loss sums in floats, so it is the less exact side.
    if (error > kTolerance || std::abs(contest.kernels(device, withGaps).first[0] / theirLoss - 1) > 1e-3) {
        throw std::logic_error("the kernels are wrong");
    }

    std::vector<Problem> problems;
    problems.reserve(videos);
    for (const Matrix& costs : contest.costs) {
        problems.push_back({plain, costs, {}, {}});
    }
    scan::ScanBackend copying(scan::openCuda());
    const auto on = [&](Backend& backend) {
        return [&] { backend.solveEach(problems, 1, [](std::size_t, const Solution&) {}); };
    };
    const std::vector<double> times =
        race(5, {[&] { contest.ctcLoss(); }, [&] { contest.kernels(device, plain); },
                 [&] { contest.kernels(device, withGaps); }, on(copying), on(cpuBackend())});
    std::cout << std::format(
        "| {} × {} × {} | {:.2f} | {:.2f} ({:.1f}×) | {:.2f} ({:.1f}×) | {:.1f} | {:.1f} | {} | {:.0e} |\n", videos,
        frames, steps, times[0], times[1], times[0] / times[1], times[2], times[0] / times[2], times[3], times[4],
        gainsFromDevice(problems, usableCores()) ? "device" : "processor", error);
}

} // namespace

int main() try {
    const auto device = scan::openCuda();
    // Loaded only now, so that this program builds where LibTorch's CUDA libraries are not installed.
    if (dlopen("libtorch_cuda.so", RTLD_NOW | RTLD_GLOBAL) == nullptr) {
        throw std::runtime_error("LibTorch's CUDA libraries could not be loaded");
    }
    std::cout << std::format("{}, and {} cores. Times are in ms.\n\n", device->name(), usableCores());
    std::cout
        << "| Videos × frames × steps | ctc_loss | Kernels | With gaps | With copying | Processor | Default | Error |\n"
           "|---|---|---|---|---|---|---|---|\n";
    compare(*device, 512, 2'000, 20);
    compare(*device, 1, 200'000, 500);
    compare(*device, 1, 2'000, 20);
    compare(*device, 50, 400, 140);
    compare(*device, 1, 30'000, 900);
} catch (const NoDevice& reason) {
    std::cout << "Skipped the GPU benchmark: " << reason.what() << ".\n";
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
