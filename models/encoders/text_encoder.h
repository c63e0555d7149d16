#pragma once

#include "models/encoders/image_encoder.h"

namespace warpline::encoders {

enum class TextModel { MiniLm, Siglip };

/// Texts of one length, as the numbers of their tokens.
struct Texts {
    std::int64_t length = 0;
    std::vector<std::int64_t> tokens;
};

/// Any number of threads may use one at once.
class TextEncoder {
public:
    virtual ~TextEncoder() = default;

    /// A row a text. It uses up to `threads` cores.
    virtual Matrix encode(const Texts& texts, int threads) = 0;

    virtual DeviceReport device() const = 0;
};

/// Fails as loadImageEncoder() does.
std::unique_ptr<TextEncoder> loadTextEncoder(TextModel model, const std::filesystem::path& weights, DeviceChoice device,
                                             Precision precision = Precision::Fastest);

/// What the networks' module exports for that.
using TextEncoderMaker = TextEncoder*(TextModel, const std::filesystem::path&, DeviceChoice, Precision);

} // namespace warpline::encoders
