#include "models/encoders/image_encoder.h"

#include "models/device/networks_module.h"

namespace warpline::encoders {

std::unique_ptr<ImageEncoder> loadImageEncoder(ImageModel model, const std::filesystem::path& weights,
                                               DeviceChoice device, Precision precision) {
    auto* make = reinterpret_cast<EncoderMaker*>(networksFunction("warplineMakeImageEncoder"));
    return std::unique_ptr<ImageEncoder>(make(model, weights, device, precision));
}

} // namespace warpline::encoders
