// The module's entry: DINOv2 on a graphics card where one works, and otherwise on the processor's cores.

#include "models/common/parallel.h"
#include "models/encoders/image_encoder.h"
#include "models/encoders/networks/dinov2.h"
#include "models/trellis/scan/accelerator.h"

#include <ATen/Parallel.h>
#include <ATen/TensorOperators.h>
#include <ATen/ops/arange.h>
#include <ATen/ops/from_blob.h>
#include <c10/core/InferenceMode.h>
#include <dlfcn.h>

#include <mutex>

namespace warpline::encoders {
namespace {

at::ScalarType typeFor(Precision precision) {
#ifdef __x86_64__
    if (precision == Precision::Fastest && __builtin_cpu_supports("avx512bf16") != 0) {
        return at::kBFloat16;
    }
#endif
    return precision == Precision::BFloat16 ? at::kBFloat16 : at::kFloat;
}

std::string firstLineOf(const std::exception& error) {
    const std::string text = error.what();
    return text.substr(0, text.find('\n'));
}

class TorchEncoder : public ImageEncoder {
public:
    TorchEncoder(const Weights& weights, DeviceChoice device, Precision precision)
        : onCpu_(weights, at::TensorOptions(typeFor(precision))) {
        try {
            if (device != DeviceChoice::Cpu) {
                startCard(weights);
            }
        } catch (const NoDevice&) {
            onCard_.reset();
        } catch (const std::exception& error) {
            giveUp(error);
        }
    }

    Matrix encode(const Pictures& pictures, int threads) override {
        Matrix features(pictures.count(), onCpu_.width());
        const at::Tensor output = at::from_blob(features.values().data(), {features.rows(), features.columns()});
        // LibTorch has no constant tensors, and this one is only read.
        const at::Tensor input = at::from_blob(const_cast<std::uint8_t*>(pictures.bytes.data()),
                                               {pictures.count(), pictures.height, pictures.width, 3}, at::kByte);
        if (const std::scoped_lock lock(mutex_); onCard_) {
            try {
                output.copy_((*onCard_)(input));
                return features;
            } catch (const std::exception& error) {
                giveUp(error);
            }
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

    std::optional<std::string> deviceInUse() const override {
        const std::scoped_lock lock(mutex_);
        return onCard_ ? std::optional(cardName_) : std::nullopt;
    }

    std::optional<std::string> fault() const override {
        const std::scoped_lock lock(mutex_);
        return fault_;
    }

private:
    void startCard(const Weights& weights) {
        cardName_ = trellis::scan::openCuda()->name();
        if (dlopen("libtorch_cuda.so", RTLD_NOW | RTLD_GLOBAL) == nullptr) {
            throw DeviceError("LibTorch's CUDA libraries are not installed");
        }
        constexpr std::int64_t kSide = std::int64_t{3} * kPatchSide;
        const at::Tensor stripes =
            at::arange(kSide * kSide * 3).remainder(251).to(at::kByte).view({1, kSide, kSide, 3});
        const at::Tensor expected = onCpu_(stripes);
        const at::Tensor found = onCard_.emplace(weights, at::TensorOptions(at::kCUDA).dtype(at::kFloat))(stripes);
        if (!((found - expected).norm() / expected.norm()).le(0.05).item<bool>()) {
            throw DeviceError("its results differ from the processor's");
        }
    }

    void giveUp(const std::exception& error) {
        onCard_.reset();
        fault_ = firstLineOf(error);
    }

    Dinov2 onCpu_;
    mutable std::mutex mutex_;
    std::optional<Dinov2> onCard_;
    std::string cardName_;
    std::optional<std::string> fault_;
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
