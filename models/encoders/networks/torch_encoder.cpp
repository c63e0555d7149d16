// The module's entry: DINOv2 on a graphics card where one works, and otherwise on the processor's cores.

#include "models/common/parallel.h"
#include "models/device/networks/card.h"
#include "models/encoders/image_encoder.h"
#include "models/encoders/networks/dinov2.h"

#include <ATen/Parallel.h>
#include <ATen/ops/arange.h>
#include <ATen/ops/from_blob.h>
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

class TorchEncoder : public ImageEncoder {
public:
    TorchEncoder(const Weights& weights, DeviceChoice device, Precision precision)
        : onCpu_(weights, at::TensorOptions(typeFor(precision))) {
        constexpr std::int64_t kSide = std::int64_t{3} * kPatchSide;
        const at::Tensor stripes =
            at::arange(kSide * kSide * 3).remainder(251).to(at::kByte).view({1, kSide, kSide, 3});
        card_.open(device, [&](at::Device on) {
            return on.is_cpu() ? onCpu_(stripes)
                               : onCard_.emplace(weights, at::TensorOptions(on).dtype(at::kFloat))(stripes);
        });
    }

    Matrix encode(const Pictures& pictures, int threads) override {
        Matrix features(pictures.count(), onCpu_.width());
        const at::Tensor output = at::from_blob(features.values().data(), {features.rows(), features.columns()});
        // LibTorch has no constant tensors, and this one is only read.
        const at::Tensor input = at::from_blob(const_cast<std::uint8_t*>(pictures.bytes.data()),
                                               {pictures.count(), pictures.height, pictures.width, 3}, at::kByte);
        if (onCard_ && card_.run([&] { output.copy_((*onCard_)(input)); })) {
            return features;
        }
        // Whole pictures share cores better than LibTorch's threads share each small product.
        const std::vector<at::Tensor> inputs = input.chunk(threads);
        const std::vector<at::Tensor> outputs = output.chunk(threads);
        parallelFor(inputs.size(), [&](std::size_t part) {
            const c10::InferenceMode inference;
            at::init_num_threads();
            outputs[part].copy_(onCpu_(inputs[part]));
        });
        return features;
    }

    DeviceReport device() const override { return card_.report(); }

private:
    Dinov2 onCpu_;
    std::optional<Dinov2> onCard_;
    Card card_;
};

} // namespace

extern "C" ImageEncoder* warplineMakeImageEncoder(const std::filesystem::path& weights, DeviceChoice device,
                                                  Precision precision) try {
    at::set_num_threads(1);
    return new TorchEncoder(Weights(weights), device, precision);
} catch (const c10::Error& error) {
    throw std::runtime_error(firstLineOf(error));
}

static_assert(std::is_same_v<decltype(warplineMakeImageEncoder), EncoderMaker>);

} // namespace warpline::encoders
