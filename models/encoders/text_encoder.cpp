#include "models/encoders/text_encoder.h"

#include "models/device/networks_module.h"

namespace warpline::encoders {

std::unique_ptr<TextEncoder> loadTextEncoder(TextModel model, const std::filesystem::path& weights, DeviceChoice device,
                                             Precision precision) {
    auto* make = reinterpret_cast<TextEncoderMaker*>(networksFunction("warplineMakeTextEncoder"));
    return std::unique_ptr<TextEncoder>(make(model, weights, device, precision));
}

} // namespace warpline::encoders
