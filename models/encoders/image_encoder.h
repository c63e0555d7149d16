#pragma once

#include "models/common/matrix.h"
#include "models/device/device.h"

#include <filesystem>
#include <memory>
#include <optional>

namespace warpline::encoders {

enum class ImageModel {
    Dinov2, ///< For pictures whose sides are multiples of kPatchSide. It gives the mean of their patches.
    Siglip, ///< For squares of kSiglipSide. It gives vectors in one space with its text encoder's.
};

constexpr int kPatchSide = 14;
constexpr int kSiglipSide = 224;

/// Pictures of one size in RGB bytes, row after row.
struct Pictures {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> bytes;

    std::int64_t count() const { return std::ssize(bytes) / (std::int64_t{3} * width * height); }
};

enum class Precision {
    Fastest, ///< Bfloat16 on a processor that has instructions for it, and otherwise floats.
    Float,
    BFloat16,
};

/// Any number of threads may use one at once.
class ImageEncoder {
public:
    virtual ~ImageEncoder() = default;

    /// A row a picture. It uses up to `threads` cores.
    virtual Matrix encode(const Pictures& pictures, int threads) = 0;

    virtual DeviceReport device() const = 0;
};

/// Throws std::runtime_error for a file that is not such a model in safetensors, or if LibTorch cannot be loaded.
/// It uses the processor if the choice allows a card but none works.
std::unique_ptr<ImageEncoder> loadImageEncoder(ImageModel model, const std::filesystem::path& weights,
                                               DeviceChoice device, Precision precision = Precision::Fastest);

/// What the networks' module exports for that.
using EncoderMaker = ImageEncoder*(ImageModel, const std::filesystem::path&, DeviceChoice, Precision);

} // namespace warpline::encoders
