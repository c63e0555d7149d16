#include "models/d3tw/networks/gru.h"

#include <ATen/TensorOperators.h>
#include <ATen/ops/addmm.h>
#include <ATen/ops/gru.h>
#include <ATen/ops/linear.h>
#include <ATen/ops/stack.h>
#include <ATen/ops/zeros.h>
#include <torch/csrc/autograd/custom_function.h>

namespace warpline::d3tw {
namespace {

/// Zeros to add to each tick's product of the state and `matrix`. Their gradients give the matrix its own, in one
/// product with `states`, which is filled in afterwards.
struct Collector : torch::autograd::Function<Collector> {
    static at::Tensor forward(torch::autograd::AutogradContext* context, const at::Tensor& matrix,
                              const at::Tensor& states) {
        context->saved_data["states"] = states;
        return at::zeros({states.size(0), states.size(1), matrix.size(0)}, matrix.options());
    }

    static torch::autograd::variable_list backward(torch::autograd::AutogradContext* context,
                                                   const torch::autograd::variable_list& gradients) {
        return {gradients[0].flatten(0, 1).t().mm(context->saved_data["states"].toTensor().flatten(0, 1)), {}};
    }
};

} // namespace

// On the processor, LibTorch's own adds to the gradient of the whole matrix at every tick, which takes most of its
// time.
at::Tensor gru(const at::Tensor& inputs, const std::vector<at::Tensor>& weights) {
    at::Tensor state = at::zeros({inputs.size(1), weights[1].size(1)}, inputs.options());
    if (!inputs.is_cpu() || !weights[1].requires_grad()) {
        return std::get<0>(
            at::gru(inputs, state.unsqueeze(0), weights, true, 1, 0, weights[1].requires_grad(), false, false));
    }
    const at::Tensor states = at::zeros({inputs.size(0), state.size(0), state.size(1)}, inputs.options());
    const std::vector<at::Tensor> biases = (Collector::apply(weights[1], states) + weights[3]).unbind();
    const at::Tensor matrix = weights[1].detach().t();
    std::vector<at::Tensor> outputs;
    for (const at::Tensor& input : at::linear(inputs, weights[0], weights[2]).unbind()) {
        states[std::ssize(outputs)].copy_(state.detach());
        const std::vector<at::Tensor> seen = input.chunk(3, 1);
        const std::vector<at::Tensor> recalled = at::addmm(biases[outputs.size()], state, matrix).chunk(3, 1);
        const at::Tensor fresh = (seen[2] + (seen[0] + recalled[0]).sigmoid() * recalled[2]).tanh();
        state = outputs.emplace_back(fresh + (seen[1] + recalled[1]).sigmoid() * (state - fresh));
    }
    return at::stack(outputs);
}

} // namespace warpline::d3tw
