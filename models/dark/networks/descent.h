#pragma once

#include <ATen/CPUGeneratorImpl.h>
#include <ATen/TensorOperators.h>
#include <ATen/ops/_fused_adam.h>
#include <ATen/ops/rand.h>
#include <ATen/ops/randint.h>
#include <ATen/ops/zeros.h>
#include <ATen/ops/zeros_like.h>
#include <c10/core/GradMode.h>

namespace warpline::dark {

/// One run of Adam, with the chance that goes into it. Chance is drawn on the processor, so a card learns the same.
class Descent {
public:
    Descent(at::Device device, std::int32_t seed, double rate, double decay = 0)
        : device_(device), random_(at::detail::createCPUGenerator(seed)), rate_(rate), decay_(decay) {}

    /// A copy of `start` that is learned.
    at::Tensor learn(const at::Tensor& start) {
        weights_.push_back(start.to(device_).clone(at::MemoryFormat::Contiguous).requires_grad_());
        momenta_.push_back(at::zeros_like(weights_.back()));
        squares_.push_back(at::zeros_like(weights_.back()));
        return weights_.back();
    }

    /// A layer with Glorot's spread.
    at::Tensor learnLayer(std::int64_t inputs, std::int64_t outputs) {
        return learn((at::rand({inputs, outputs}, random_) * 2 - 1) *
                     std::sqrt(6 / static_cast<double>(inputs + outputs)));
    }

    at::Tensor dropOut(const at::Tensor& values, double share) {
        return values * at::rand(values.sizes(), random_).ge_(share).div_(1 - share).to(device_);
    }

    /// Row numbers, drawn with replacement.
    at::Tensor draw(std::int64_t count, std::int64_t rows) { return at::randint(rows, {count}, random_).to(device_); }

    void step(const at::Tensor& loss) {
        loss.backward();
        const at::NoGradGuard untracked;
        std::vector<at::Tensor> slopes(weights_.size());
        std::ranges::transform(weights_, slopes.begin(), [](const at::Tensor& weights) {
            return std::exchange(weights.mutable_grad(), at::Tensor()).contiguous();
        });
        const std::vector counts(weights_.size(), at::zeros({}, device_) + ++steps_);
        at::_fused_adam_(weights_, slopes, momenta_, squares_, {}, counts, rate_, 0.9, 0.999, decay_, 1e-8, false,
                         false);
    }

private:
    at::Device device_;
    at::Generator random_;
    double rate_;
    double decay_;
    std::int64_t steps_ = 0;
    std::vector<at::Tensor> weights_;
    std::vector<at::Tensor> momenta_;
    std::vector<at::Tensor> squares_;
};

} // namespace warpline::dark
