// Times the trellis's forward and backward pass against LibTorch's ctc_loss: same frames, same steps, one thread.

#include "benchmarks/timing.h"
#include "models/trellis/trellis.h"

#include <ATen/Parallel.h>
#include <ATen/ops/_ctc_loss.h>
#include <ATen/ops/_ctc_loss_backward.h>
#include <ATen/ops/arange.h>
#include <ATen/ops/ones.h>
#include <ATen/ops/randn.h>

#include <algorithm>
#include <cmath>
#include <format>
#include <functional>
#include <iostream>

namespace {

using namespace warpline;

constexpr std::int64_t kClasses = 48;
constexpr int kRepeats = 9;

void compare(std::int64_t frames, std::int64_t steps) {
    const at::Tensor logChances = at::randn({frames, 1, kClasses}).log_softmax(2);
    const at::Tensor targets = at::arange(steps, at::kLong).remainder(kClasses - 1).add(1).unsqueeze(0);
    const at::Tensor one = at::ones({1});
    // The two kernels behind ctc_loss and its gradient, called directly so that autograd adds nothing to their time.
    const auto theirs = [&] {
        const auto [loss, alpha] = at::_ctc_loss(logChances, targets, {frames}, {steps});
        at::_ctc_loss_backward(one, logChances, targets, at::IntArrayRef{frames}, at::IntArrayRef{steps}, loss, alpha,
                               0);
    };

    Matrix costs(frames, kClasses);
    std::ranges::transform(std::span(logChances.data_ptr<float>(), logChances.numel()), costs.values().begin(),
                           std::negate());
    trellis::Chain chain;
    for (const std::int64_t target : std::span(targets.data_ptr<std::int64_t>(), steps)) {
        chain.states.push_back({.column = static_cast<std::int32_t>(target)});
    }
    const auto ours = [&] {
        if (!std::isfinite(trellis::solve({chain, costs, {}, {}}, 1).cost)) {
            throw std::logic_error("the benchmark's problem has no walk");
        }
    };

    const std::vector<double> times = race(kRepeats, {theirs, ours});
    std::cout << std::format("| {} | {} | {:.2f} | {:.3f} | {:.1f} |\n", frames, steps, times[0], times[1],
                             times[0] / times[1]);
}

} // namespace

int main() try {
    at::set_num_threads(1);
    std::cout << "| Frames | Steps | ctc_loss, ms | Warpline, ms | Ratio |\n|---|---|---|---|---|\n";
    for (const auto& [frames, steps] :
         {std::pair{500, 6}, {2'000, 20}, {2'000, 100}, {20'000, 20}, {20'000, 500}, {200'000, 20}}) {
        compare(frames, steps);
    }
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
