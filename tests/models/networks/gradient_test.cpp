// The two functions that have gradients of our own making. This is the only test that includes LibTorch.

#include "models/d3tw/networks/gru.h"
#include "models/d3tw/networks/soft_costs.h"

#include <ATen/CPUGeneratorImpl.h>
#include <ATen/ops/allclose.h>
#include <ATen/ops/gru.h>
#include <ATen/ops/randn.h>
#include <ATen/ops/zeros.h>
#include <gtest/gtest.h>
#include <torch/csrc/autograd/autograd.h>

namespace warpline::d3tw {
namespace {

alignment::Question questionOf(std::int64_t ticks, const alignment::Transcript& transcript) {
    std::vector<Frame> edges;
    for (Frame edge; edge.value() <= ticks; ++edge) {
        edges.push_back(edge);
    }
    const alignment::Lattice lattice(transcript, edges);
    return lattice.pose(Matrix(ticks, std::ssize(lattice.classes())), std::vector<float>(ticks, 0.3F), {});
}

TEST(SoftCosts, TheGradientOfARaggedBatchMatchesFiniteDifferences) {
    const std::vector questions{
        questionOf(9, {{{LabelIndex(0)}, {LabelIndex(1), true}, {LabelIndex(0)}}}), questionOf(1, {{{LabelIndex(2)}}}),
        questionOf(14, {{{LabelIndex(1)}, {LabelIndex(0)}}, {{StepIndex(1), alignment::PinEdge::Inside, Frame(6)}}})};
    std::int64_t count = 0;
    std::ranges::for_each(questions,
                          [&](const alignment::Question& question) { count += std::ssize(question.costs.values()); });
    const at::Generator random = at::detail::createCPUGenerator(1);
    const at::Tensor weights = at::randn({std::ssize(questions)}, random, at::kDouble);
    for (const float gamma : {1.0F, 0.3F}) {
        const auto lossOf = [&](const at::Tensor& cells) {
            return softCosts(cells, questions, gamma, trellis::cpuBackend()).costs.dot(weights);
        };
        const at::Tensor cells = at::randn({count}, random, at::kDouble).requires_grad_();
        const at::Tensor gradient = torch::autograd::grad({lossOf(cells)}, {cells}).front();
        EXPECT_GT(gradient.abs().max().item<double>(), 0.1);
        for (std::int64_t cell = 0; cell < count; ++cell) {
            constexpr double kStep = 0.02;
            const at::Tensor nudge = at::zeros({count}, at::kDouble);
            nudge[cell] = kStep;
            EXPECT_NEAR(gradient[cell].item<double>(),
                        lossOf(cells.add(nudge)).sub(lossOf(cells.sub(nudge))).item<double>() / (2 * kStep), 1e-3);
        }
    }
}

TEST(Gru, GivesTheValuesAndGradientsOfLibTorchsOwn) {
    const at::Generator random = at::detail::createCPUGenerator(1);
    const auto draw = [&](at::IntArrayRef sizes) { return at::randn(sizes, random, at::kDouble).requires_grad_(); };
    const at::Tensor inputs = draw({7, 2, 3});
    const std::vector weights{draw({12, 3}), draw({12, 4}), draw({12}), draw({12})};
    const at::Tensor theirs =
        std::get<0>(at::gru(inputs, at::zeros({1, 2, 4}, at::kDouble), weights, true, 1, 0, true, false, false));
    const at::Tensor ours = gru(inputs, weights);
    EXPECT_TRUE(at::allclose(ours, theirs));
    const at::Tensor pull = draw({7, 2, 4});
    EXPECT_TRUE(std::ranges::equal(
        torch::autograd::grad({ours}, weights, {pull}), torch::autograd::grad({theirs}, weights, {pull}),
        [](const at::Tensor& left, const at::Tensor& right) { return at::allclose(left, right); }));
}

} // namespace
} // namespace warpline::d3tw
