// The module's entry for D³TW: the loss and its gradient, on a graphics card where one works.

#include "models/alignment/discriminant.h"
#include "models/d3tw/networks/layers.h"
#include "models/d3tw/networks/soft_costs.h"
#include "models/device/networks/card.h"
#include "models/device/networks/tensors.h"
#include "models/trellis/dispatcher.h"

#include <ATen/CPUGeneratorImpl.h>
#include <ATen/Parallel.h>
#include <ATen/TensorOperators.h>
#include <ATen/ops/linear.h>
#include <ATen/ops/zeros.h>

namespace warpline::d3tw {
namespace {

class TorchNetwork : public Network {
public:
    TorchNetwork(Architecture architecture, const Recipe& recipe, DeviceChoice device)
        : architecture_(std::move(architecture)), recipe_(recipe) {
        // The default's layers are so small that starting their kernels on a card takes as long as doing the work here.
        if (device == DeviceChoice::Cuda || recipe.isRecurrent) {
            const std::vector<float> weights = architecture_.initialWeights(1);
            Matrix inputs(Architecture::kReach, architecture_.inputs);
            std::ranges::generate(inputs.values(), [value = 0.0F]() mutable { return std::sin(++value); });
            card_.open(device,
                       [&](at::Device on) { return Layers(architecture_, tensorOf(weights, on)).body({&inputs, 1}); });
        }
    }

    Matrix describe(std::span<const float> weights, const Matrix& inputs) override {
        return card_.runAnywhere(
            [&](at::Device on) { return matrixOf(Layers(architecture_, tensorOf(weights, on)).body({&inputs, 1})); });
    }

    Matrix head(std::span<const float> weights) override {
        return guarded([&] { return matrixOf(Layers(architecture_, tensorOf(weights, at::kCPU)).head()); });
    }

    Feedback learn(std::span<const float> weights, const Lesson& lesson) override {
        return card_.runAnywhere(
            [&](at::Device on) { return feedbackOn(tensorOf(weights, on).requires_grad_(), lesson); });
    }

    DeviceReport device() const override { return card_.report(); }

private:
    /// For each cell, log p(class | tick) / p(class).
    at::Tensor evidenceOf(const at::Tensor& weights, const Lesson& lesson) const {
        const Layers layers(architecture_, weights);
        const at::Tensor head = layers.head();
        const at::Tensor logPriors = tensorOf(lesson.priors, weights.device()).log();
        // With the prior built in, a label that this network never sees is as likely as its verb and noun make it.
        const at::Tensor biases = recipe_.buildsOnAligner ? head.select(1, -1) + logPriors : head.select(1, -1);
        const at::Tensor logits = at::linear(layers.body(lesson.inputs, at::detail::createCPUGenerator(lesson.seed)),
                                             head.slice(1, 0, -1), biases);
        return (logits.log_softmax(1) - logPriors).flatten().index_select(0, tensorOf(lesson.cells, weights.device()));
    }

    Feedback feedbackOn(const at::Tensor& weights, const Lesson& lesson) const {
        const at::Device on = weights.device();
        const at::Tensor evidence = evidenceOf(weights, lesson);
        if (!evidence.sum().isfinite().item<bool>()) {
            return {{std::numeric_limits<double>::quiet_NaN()}};
        }
        const float scale = recipe_.buildsOnAligner ? kNetworkShare * alignment::kEvidenceWeight : 1;
        Feedback feedback{.gradient = std::vector<float>(weights.numel()),
                          .classTicks = std::vector<float>(architecture_.classes)};
        const auto start = std::chrono::steady_clock::now();
        trellis::Dispatcher dispatcher(on.is_cpu() ? DeviceChoice::Cpu : DeviceChoice::Automatic);
        const auto [costs, posterior] = softCosts(-scale * evidence, lesson.questions, recipe_.gamma, dispatcher);
        feedback.inTrellis = std::chrono::steady_clock::now() - start;

        const at::Tensor shares = posterior.cpu();
        float ticks = 0;
        for (std::int64_t index = 0, cell = 0; const alignment::Question& question : lesson.questions) {
            const std::int64_t end = cell + std::ssize(question.costs.values());
            if (std::ranges::binary_search(lesson.rights, index++)) {
                ticks += static_cast<float>(question.costs.rows());
                for (; cell < end; ++cell) {
                    feedback.classTicks[lesson.cells[cell] % architecture_.classes] +=
                        shares.const_data_ptr<float>()[cell];
                }
            }
            cell = end;
        }
        const at::Tensor likelihood = costs.index_select(0, tensorOf(lesson.rights, on)).sum() / (scale * ticks);
        at::Tensor hinge = at::zeros({}, on);
        for (const auto& [right, wrong] : lesson.rivalries) {
            const auto length = static_cast<float>(lesson.questions[right].costs.rows());
            hinge = hinge + ((costs[right] - costs[wrong]) / (scale * length) + recipe_.margin).relu() /
                                std::ssize(lesson.rivalries);
        }
        const at::Tensor imitation =
            lesson.targets.empty() ? likelihood : -evidence.dot(tensorOf(lesson.targets, on)) / ticks;
        (recipe_.likelihood * imitation + recipe_.hinge * hinge).backward();
        feedback.loss = {likelihood.item<double>(), hinge.item<double>()};
        copyInto(feedback.gradient, weights.grad());
        return feedback;
    }

    Architecture architecture_;
    Recipe recipe_;
    Card card_;
};

} // namespace

extern "C" Network* warplineMakeNetwork(const Architecture& architecture, const Recipe& recipe, DeviceChoice device) {
    at::set_num_threads(1);
    return new TorchNetwork(architecture, recipe, device);
}

static_assert(std::is_same_v<decltype(warplineMakeNetwork), NetworkMaker>);

} // namespace warpline::d3tw
