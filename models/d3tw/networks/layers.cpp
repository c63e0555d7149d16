#include "models/d3tw/networks/layers.h"

#include "models/d3tw/networks/gru.h"
#include "models/device/networks/tensors.h"

#include <ATen/TensorOperators.h>
#include <ATen/ops/cat.h>
#include <ATen/ops/constant_pad_nd.h>
#include <ATen/ops/empty.h>
#include <ATen/ops/linear.h>
#include <ATen/ops/pad_sequence.h>

#include <cmath>
#include <limits>

namespace warpline::d3tw {
namespace {

// Drawn on the processor, so that a seed means the same on any device. One draw serves eight values, since bernoulli_
// takes about as long as the layers' products.
at::Tensor dropSome(const at::Tensor& values, const std::optional<at::Generator>& random, double share) {
    if (!random) {
        return values;
    }
    constexpr double kLevels = 256;
    const auto lowestKept = std::lround(share * kLevels);
    const at::Tensor levels = at::empty({values.numel() / 8 + 1}, at::kLong)
                                  .random_(std::numeric_limits<std::int64_t>::min(), std::nullopt, random)
                                  .view(at::kByte)
                                  .narrow(0, 0, values.numel());
    const at::Tensor kept = levels.to(values.device(), values.scalar_type()).ge_(lowestKept);
    return values * kept.mul_(kLevels / (kLevels - static_cast<double>(lowestKept))).view(values.sizes());
}

} // namespace

Layers::Layers(const Architecture& architecture, const at::Tensor& weights)
    : architecture_(architecture), device_(weights.device()) {
    const std::vector<Architecture::Array> shapes = architecture.arrays();
    std::vector<std::int64_t> sizes;
    std::ranges::transform(shapes, std::back_inserter(sizes),
                           [](const auto& array) { return array.rows * array.columns; });
    std::ranges::transform(
        weights.split_with_sizes(sizes), shapes, std::back_inserter(arrays_),
        [](const at::Tensor& flat, const auto& array) { return flat.view({array.rows, array.columns}); });
}

at::Tensor Layers::body(std::span<const Matrix> inputs, const std::optional<at::Generator>& random) const {
    std::vector<at::Tensor> tensors;
    std::ranges::transform(inputs, std::back_inserter(tensors),
                           [this](const Matrix& each) { return tensorOf(each, device_); });
    return architecture_.isRecurrent ? recurrent(tensors) : convolved(tensors, random);
}

at::Tensor Layers::recurrent(const std::vector<at::Tensor>& inputs) const {
    const at::Tensor padded = gru(at::pad_sequence(inputs), {arrays_[0], arrays_[2], arrays_[1][0], arrays_[3][0]});
    std::vector<at::Tensor> outputs = padded.unbind(1);
    std::ranges::transform(outputs, inputs, outputs.begin(), [](const at::Tensor& output, const at::Tensor& input) {
        return output.slice(0, 0, input.size(0));
    });
    return at::cat(outputs);
}

// Passages come with margins, so they can run as one sequence. Products of shifted rows are used instead of LibTorch's
// convolution, which compiles a kernel for each new length.
at::Tensor Layers::convolved(const std::vector<at::Tensor>& inputs, const std::optional<at::Generator>& random) const {
    constexpr double kInputDropout = 0.3;
    constexpr double kDropout = 0.4;
    constexpr double kOutputDropout = 0.2;
    at::Tensor state = at::linear(dropSome(at::cat(inputs), random, kInputDropout), arrays_[0], arrays_[1][0]);
    const std::int64_t ticks = state.size(0);
    for (std::size_t array = 2; const std::int64_t dilation : Architecture::kDilations) {
        const at::Tensor padded = at::constant_pad_nd(state, {0, 0, dilation, dilation});
        const at::Tensor taps = at::cat({padded.narrow(0, 0, ticks), state, padded.narrow(0, 2 * dilation, ticks)}, 1);
        state = state + dropSome(at::linear(taps, arrays_[array], arrays_[array + 1][0]).relu(), random, kDropout);
        array += 2;
    }
    return dropSome(state, random, kOutputDropout);
}

at::Tensor Layers::head() const {
    return (arrays_.back() * tensorOf(architecture_.partScales, device_).unsqueeze(1))
        .index_select(0, tensorOf(architecture_.partsOfClasses, device_))
        .view({architecture_.classes, -1, architecture_.width + 1})
        .sum(1);
}

} // namespace warpline::d3tw
