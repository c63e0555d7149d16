#include "models/dark/networks.h"

#include "models/device/networks_module.h"

namespace warpline::dark {

std::unique_ptr<Networks> loadNetworks(DeviceChoice device, std::int64_t numbers) {
    constexpr std::int64_t kWorthACard = 4'000'000; // an estimate: below it, all is done before a card has started
    auto* make = reinterpret_cast<NetworksMaker*>(networksFunction("warplineMakeDarkNetworks"));
    return std::unique_ptr<Networks>(
        make(device == DeviceChoice::Automatic && numbers < kWorthACard ? DeviceChoice::Cpu : device));
}

} // namespace warpline::dark
