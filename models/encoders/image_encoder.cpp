#include "models/encoders/image_encoder.h"

#include "models/device/networks_module.h"

namespace warpline::encoders {

std::unique_ptr<ImageEncoder> loadImageEncoder(const std::filesystem::path& weights, DeviceChoice device,
                                               Precision precision) {
    auto* make = reinterpret_cast<EncoderMaker*>(networksFunction("warplineMakeImageEncoder"));
    return std::unique_ptr<ImageEncoder>(make(weights, device, precision));
}

} // namespace warpline::encoders
