// The module's entry for DARK.

#include "models/dark/networks.h"
#include "models/dark/networks/descent.h"
#include "models/device/networks/card.h"
#include "models/device/networks/tensors.h"

#include <ATen/ops/arange.h>
#include <ATen/ops/binary_cross_entropy_with_logits.h>
#include <ATen/ops/embedding_bag.h>
#include <ATen/ops/leaky_relu.h>
#include <ATen/ops/linalg_eigh.h>
#include <ATen/ops/linalg_solve.h>
#include <ATen/ops/softplus.h>
#include <ATen/ops/tensor.h>

namespace warpline::dark {
namespace {

constexpr std::int64_t kBatchRows = 1024;

at::Tensor unitRows(const at::Tensor& rows) {
    return rows / rows.norm(2, 1, true).clamp_min(1e-6);
}

at::Tensor crossEntropy(const at::Tensor& logits, const at::Tensor& targets) {
    return -(logits.log_softmax(1) * targets).sum() / targets.sum();
}

Classifier classifyOn(at::Device on, const Exercise& exercise, const Recipe& recipe, const StepObserver& observe) {
    constexpr float kScale = 12;
    const at::Tensor inputs = tensorOf(exercise.inputs, on);
    const at::Tensor targets = tensorOf(exercise.targets, on);
    const at::Tensor secrets = tensorOf(exercise.secrets, on);
    // With their shares built in, common classes need not crowd out rare ones by direction.
    const at::Tensor logShares = targets.mean(0).log();

    Descent descent(on, recipe.seed, 3e-3);
    const at::Tensor down = descent.learnLayer(inputs.size(1), kExtractorRank);
    const at::Tensor up = descent.learn(at::zeros({kExtractorRank, inputs.size(1)}));
    const at::Tensor classes = descent.learn(unitRows(targets.t().mm(inputs)));
    const at::Tensor gain = descent.learn(at::tensor({1.0F, -0.3F})); // in units of kScale, to suit the one rate
    const at::Tensor adversary = descent.learn(unitRows(secrets.t().mm(inputs)));
    const std::int64_t stepsAnEpoch = std::min<std::int64_t>(1 + inputs.size(0) / (4 * kBatchRows), 16);
    for (std::int64_t step = 1; step <= recipe.epochs * stepsAnEpoch; ++step) {
        const at::Tensor rows =
            inputs.size(0) > kBatchRows ? descent.draw(kBatchRows, inputs.size(0)) : at::arange(inputs.size(0), on);
        const at::Tensor batch = descent.dropOut(inputs.index_select(0, rows), 0.2);
        const at::Tensor features = unitRows(batch + 0.1 * batch.mm(down).mm(up));
        const at::Tensor logits = kScale * (gain[0] * features.mm(unitRows(classes).t()) + gain[1]);
        const at::Tensor right = targets.index_select(0, rows);
        const at::Tensor loss = recipe.isMultiLabel
                                    ? at::binary_cross_entropy_with_logits(logits, right) * right.size(1)
                                    : crossEntropy(logits + logShares, right);
        // The same values, with the gradient reversed on its way back to the extractor.
        const at::Tensor exposed = (1 + recipe.adversary) * features.detach() - recipe.adversary * features;
        descent.step(loss + crossEntropy(kScale * exposed.mm(unitRows(adversary).t()), secrets.index_select(0, rows)));
        if (step % stepsAnEpoch == 0) {
            observe(loss.item<double>());
        }
    }
    return {{}, matrixOf(down), matrixOf(0.1 * up), matrixOf(unitRows(classes)), matrixOf(kScale * gain.view({1, 2}))};
}

/// One layer's averages, for some of the nodes.
class Averages {
public:
    Averages(const Neighbourhoods& all, std::span<const std::int64_t> nodes, at::Device on) {
        std::vector<std::int64_t> members;
        std::vector<std::int64_t> starts;
        for (const std::int64_t node : nodes) {
            starts.push_back(std::ssize(members));
            members.insert(members.end(), all[node].begin(), all[node].end());
        }
        members_ = tensorOf(members, on).clone();
        starts_ = tensorOf(starts, on).clone();
    }

    at::Tensor operator()(const at::Tensor& rows) const {
        constexpr std::int64_t kMean = 1;
        return std::get<0>(at::embedding_bag(rows, members_, starts_, false, kMean));
    }

private:
    at::Tensor members_;
    at::Tensor starts_;
};

Matrix propagateOn(at::Device on, const Words& words, Propagation propagation, std::span<const std::int64_t> seen,
                   const Matrix& known, const Recipe& recipe, const StepObserver& observe) {
    const std::array<Neighbourhoods, 2> layers = neighbourhoodsOf(words, propagation);
    std::vector<std::int64_t> nodes(words.meanings.rows());
    std::ranges::iota(nodes, 0);
    const Matrix meanings = contrasted(words.meanings);
    const at::Tensor inputs = Averages(layers[0], nodes, on)(tensorOf(meanings, on));
    const at::Tensor targets = tensorOf(known, on);

    Descent descent(on, recipe.seed, 1e-3, 5e-4);
    const at::Tensor first = descent.learnLayer(inputs.size(1), recipe.graphWidth);
    const at::Tensor second = descent.learnLayer(recipe.graphWidth, targets.size(1));
    const auto predict = [&](const Averages& averages, double dropout) {
        const at::Tensor hidden = at::leaky_relu(descent.dropOut(inputs, dropout).mm(first), 0.2);
        return unitRows(averages(descent.dropOut(hidden, dropout)).mm(second));
    };
    const Averages ofSeen(layers[1], seen, on);
    for (std::int32_t step = 0; step < recipe.graphSteps; ++step) {
        const at::Tensor loss = (predict(ofSeen, 0.5) - targets).square().sum(1).mean() / 2;
        descent.step(loss);
        observe(loss.item<double>());
    }
    return matrixOf(predict(Averages(layers[1], std::span(nodes).first(words.count), on), 0));
}

Affordance learnAffordanceOn(at::Device on, const Affordance& start, const Usage& usage, const StepObserver& observe) {
    constexpr std::int64_t kPairsABatch = 512;
    ByPart<std::vector<std::int64_t>> members;
    for (const Pair& pair : usage.pairs) {
        members.verb.push_back(pair.verb.value());
        members.noun.push_back(pair.noun.value());
    }
    Descent descent(on, 1, 1e-3);
    const ByPart<at::Tensor> maps{descent.learn(tensorOf(start.maps.verb, on)),
                                  descent.learn(tensorOf(start.maps.noun, on))};
    const at::Tensor gain = descent.learn(at::tensor({5.0F, -0.8F}));
    const ByPart<at::Tensor> meanings{tensorOf(usage.meanings.verb, on), tensorOf(usage.meanings.noun, on)};
    const ByPart<at::Tensor> words{tensorOf(members.verb, on), tensorOf(members.noun, on)};
    for (std::int32_t step = 0; step < usage.steps; ++step) {
        const at::Tensor batch = descent.draw(kPairsABatch, std::ssize(usage.pairs));
        const auto mapped = [&](Part part) {
            const at::Tensor rows = usage.isWholeTable
                                        ? meanings[part]
                                        : meanings[part].index_select(0, words[part].index_select(0, batch));
            return unitRows(rows + rows.mm(maps[part]));
        };
        const at::Tensor logits = gain[0] * mapped(Part::Verb).mm(mapped(Part::Noun).t()) + gain[1];
        const at::Tensor met = usage.isWholeTable
                                   ? logits.flatten().index_select(0, words.verb * logits.size(1) + words.noun)
                                   : logits.diagonal();
        const at::Tensor loss = at::softplus(-met).mean() + at::softplus(logits).mean();
        descent.step(loss);
        observe(loss.item<double>());
    }
    return {{matrixOf(maps.verb), matrixOf(maps.noun)}};
}

at::Tensor ridgeRegression(const at::Tensor& inputs, const at::Tensor& outputs) {
    const bool isWide = inputs.size(1) > inputs.size(0);
    const at::Tensor gram = isWide ? inputs.mm(inputs.t()) : inputs.t().mm(inputs);
    gram.diagonal().add_(1);
    return isWide ? inputs.t().mm(at::linalg_solve(gram, outputs)) : at::linalg_solve(gram, inputs.t().mm(outputs));
}

class TorchNetworks : public Networks {
public:
    explicit TorchNetworks(DeviceChoice device) {
        card_.open(device, [](at::Device on) {
            const at::Tensor waves = at::arange(64.0).square().sin().view({8, 8}).to(on);
            return ridgeRegression(waves, waves.t());
        });
    }

    Classifier classify(const Exercise& exercise, const Recipe& recipe, const StepObserver& observe) override {
        return card_.runAnywhere([&](at::Device on) { return classifyOn(on, exercise, recipe, observe); });
    }

    Matrix propagate(const Words& words, Propagation propagation, std::span<const std::int64_t> seen,
                     const Matrix& known, const Recipe& recipe, const StepObserver& observe) override {
        return card_.runAnywhere(
            [&](at::Device on) { return propagateOn(on, words, propagation, seen, known, recipe, observe); });
    }

    Matrix regress(const Matrix& inputs, const Matrix& outputs) override {
        return card_.runAnywhere(
            [&](at::Device on) { return matrixOf(ridgeRegression(tensorOf(inputs, on), tensorOf(outputs, on))); });
    }

    Matrix mainAxes(const Matrix& rows, std::int64_t count) override {
        return card_.runAnywhere([&](at::Device on) {
            const at::Tensor values = tensorOf(rows, on);
            const auto [sums, axes] = at::linalg_eigh(values.t().mm(values));
            return matrixOf((axes * sums.clamp_min(0).sqrt()).t().slice(0, -count));
        });
    }

    Affordance learnAffordance(const Affordance& start, const Usage& usage, const StepObserver& observe) override {
        return card_.runAnywhere([&](at::Device on) { return learnAffordanceOn(on, start, usage, observe); });
    }

    DeviceReport device() const override { return card_.report(); }

private:
    Card card_;
};

} // namespace

extern "C" Networks* warplineMakeDarkNetworks(DeviceChoice device) {
    at::set_num_threads(1);
    return new TorchNetworks(device);
}

static_assert(std::is_same_v<decltype(warplineMakeDarkNetworks), NetworksMaker>);

} // namespace warpline::dark
