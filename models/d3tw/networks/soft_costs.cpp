#include "models/d3tw/networks/soft_costs.h"

#include <ATen/TensorOperators.h>
#include <ATen/ops/empty.h>
#include <ATen/ops/zeros.h>
#include <torch/csrc/autograd/custom_function.h>

namespace warpline::d3tw {
namespace {

using torch::autograd::AutogradContext;
using torch::autograd::variable_list;

struct TrellisFunction : torch::autograd::Function<TrellisFunction> {
    static variable_list forward(AutogradContext* context, const at::Tensor& cells,
                                 std::span<const alignment::Question> questions, float gamma,
                                 trellis::Backend* backend) {
        const at::Tensor added = cells.to(at::kCPU, at::kFloat).contiguous();
        std::vector<std::int64_t> starts{0};
        for (const alignment::Question& question : questions) {
            starts.push_back(starts.back() + std::ssize(question.costs.values()));
        }
        TORCH_CHECK(added.numel() == starts.back(), "the questions have ", starts.back(), " cells, not ",
                    added.numel());

        std::vector<Matrix> tables(questions.size());
        std::vector<trellis::Problem> problems;
        for (std::size_t index = 0; const alignment::Question& question : questions) {
            Matrix& table = tables[index] = question.costs;
            addScaled(table.values(), {added.const_data_ptr<float>() + starts[index++], table.values().size()}, 1);
            problems.push_back({question.chain, table, question.tolls, question.allowed});
        }
        const at::Tensor costs = at::empty({std::ssize(questions)}, at::kDouble);
        at::Tensor posterior = at::zeros({added.numel()});
        backend->solveEach(problems, gamma, [&](std::size_t index, const trellis::Solution& solution) {
            costs.data_ptr<double>()[index] = solution.cost;
            float* row = posterior.data_ptr<float>() + starts[index];
            for (std::int64_t tick = 0; tick < solution.posterior.ticks(); ++tick, row += tables[index].columns()) {
                for (std::int32_t state = solution.posterior.range(tick).begin;
                     const float share : solution.posterior.row(tick)) {
                    row[questions[index].chain.states[state++].column] += share;
                }
            }
        });
        posterior = posterior.to(cells.options());
        context->saved_data["posterior"] = posterior.detach();
        context->saved_data["starts"] = starts;
        context->mark_non_differentiable({posterior});
        return {costs.to(cells.options()), posterior};
    }

    static variable_list backward(AutogradContext* context, const variable_list& gradients) {
        const at::Tensor scaled = context->saved_data["posterior"].toTensor().clone();
        const std::vector<std::int64_t> starts = context->saved_data["starts"].toIntVector();
        for (std::int64_t index = 0; index + 1 < std::ssize(starts); ++index) {
            scaled.slice(0, starts[index], starts[index + 1]).mul_(gradients[0][index]);
        }
        return {scaled, {}, {}, {}};
    }
};

} // namespace

SoftCosts softCosts(const at::Tensor& cells, std::span<const alignment::Question> questions, float gamma,
                    trellis::Backend& backend) {
    const variable_list outputs = TrellisFunction::apply(cells, questions, gamma, &backend);
    return {outputs[0], outputs[1]};
}

} // namespace warpline::d3tw
