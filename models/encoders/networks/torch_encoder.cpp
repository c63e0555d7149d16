// The module's entries for encoders: on a graphics card where one works, and otherwise on the processor's cores.

#include "models/common/parallel.h"
#include "models/device/networks/card.h"
#include "models/device/networks/tensors.h"
#include "models/encoders/networks/bert.h"
#include "models/encoders/networks/dinov2.h"
#include "models/encoders/networks/siglip.h"
#include "models/encoders/text_encoder.h"

#include <ATen/ops/arange.h>
#include <c10/core/InferenceMode.h>

namespace warpline::encoders {
namespace {

at::ScalarType typeFor(Precision precision) {
#ifdef __x86_64__
    if (precision == Precision::Fastest && static_cast<int>(__builtin_cpu_supports("avx512bf16")) != 0) {
        return at::kBFloat16;
    }
#endif
    return precision == Precision::BFloat16 ? at::kBFloat16 : at::kFloat;
}

/// A network on the processor, and on a card if that gives the same for `trial`.
template <class Network>
class Placed {
public:
    Placed(const Weights& weights, DeviceChoice device, Precision precision, const at::Tensor& trial)
        : onCpu_(weights, at::TensorOptions(typeFor(precision))) {
        card_.open(device, [&](at::Device on) {
            return on.is_cpu() ? onCpu_(trial)
                               : onCard_.emplace(weights, at::TensorOptions(on).dtype(at::kFloat))(trial);
        });
    }

    Matrix operator()(const at::Tensor& input, int threads) {
        Matrix features(input.size(0), onCpu_.width());
        const at::Tensor output = tensorOf(features, at::kCPU);
        if (onCard_ && card_.run([&] { output.copy_((*onCard_)(input)); })) {
            return features;
        }
        // Whole inputs share cores better than LibTorch's threads share each small product.
        const std::vector<at::Tensor> inputs = input.chunk(threads);
        const std::vector<at::Tensor> outputs = output.chunk(threads);
        parallelFor(inputs.size(), [&](std::size_t part) {
            const c10::InferenceMode inference;
            guarded([&] { outputs[part].copy_(onCpu_(inputs[part])); });
        });
        return features;
    }

    DeviceReport report() const { return card_.report(); }

private:
    Network onCpu_;
    std::optional<Network> onCard_;
    Card card_;
};

template <class Network>
class TorchImageEncoder : public ImageEncoder {
public:
    TorchImageEncoder(const Weights& weights, DeviceChoice device, Precision precision)
        : network_(weights, device, precision, stripes(Network::kSmallestSide)) {}

    Matrix encode(const Pictures& pictures, int threads) override {
        return network_(tensorOf(pictures.bytes, at::kCPU).view({-1, pictures.height, pictures.width, 3}), threads);
    }

    DeviceReport device() const override { return network_.report(); }

private:
    static at::Tensor stripes(std::int64_t side) {
        return at::arange(side * side * 3).remainder(251).to(at::kByte).view({1, side, side, 3});
    }

    Placed<Network> network_;
};

template <class Network>
class TorchTextEncoder : public TextEncoder {
public:
    TorchTextEncoder(const Weights& weights, DeviceChoice device, Precision precision)
        : network_(weights, device, precision, at::arange(8).view({1, -1})) {}

    Matrix encode(const Texts& texts, int threads) override {
        return network_(tensorOf(texts.tokens, at::kCPU).view({-1, texts.length}), threads);
    }

    DeviceReport device() const override { return network_.report(); }

private:
    Placed<Network> network_;
};

} // namespace

extern "C" ImageEncoder* warplineMakeImageEncoder(ImageModel model, const std::filesystem::path& weights,
                                                  DeviceChoice device, Precision precision) {
    at::set_num_threads(1);
    return guarded([&]() -> ImageEncoder* {
        if (model == ImageModel::Dinov2) {
            return new TorchImageEncoder<Dinov2>(Weights(weights), device, precision);
        }
        return new TorchImageEncoder<SiglipVision>(Weights(weights, "vision_model."), device, precision);
    });
}

extern "C" TextEncoder* warplineMakeTextEncoder(TextModel model, const std::filesystem::path& weights,
                                                DeviceChoice device, Precision precision) {
    at::set_num_threads(1);
    return guarded([&]() -> TextEncoder* {
        if (model == TextModel::MiniLm) {
            return new TorchTextEncoder<Bert>(Weights(weights), device, precision);
        }
        return new TorchTextEncoder<SiglipText>(Weights(weights, "text_model."), device, precision);
    });
}

static_assert(std::is_same_v<decltype(warplineMakeImageEncoder), EncoderMaker>);
static_assert(std::is_same_v<decltype(warplineMakeTextEncoder), TextEncoderMaker>);

} // namespace warpline::encoders
