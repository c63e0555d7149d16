#include "models/encoders/image_encoder.h"

#include <dlfcn.h>

namespace warpline::encoders {

namespace {

// OpenCV brings the system's BLAS along, which may be many times slower than LibTorch's own and would take its place.
#ifdef __SANITIZE_ADDRESS__
constexpr int kBinding = RTLD_NOW; // the sanitiser refuses the other flag
#else
constexpr int kBinding = RTLD_NOW | RTLD_DEEPBIND;
#endif

} // namespace

// LibTorch takes about half a second to load, so the networks are a module that only their users wait for.
std::unique_ptr<ImageEncoder> loadImageEncoder(const std::filesystem::path& weights, DeviceChoice device,
                                               Precision precision) {
    void* networks = dlopen("$ORIGIN/libwarpline_networks.so", kBinding);
    void* maker = networks != nullptr ? dlsym(networks, "warplineMakeImageEncoder") : nullptr;
    if (maker == nullptr) {
        throw std::runtime_error(dlerror()); // NOLINT(concurrency-mt-unsafe): glibc keeps one message a thread
    }
    return std::unique_ptr<ImageEncoder>(reinterpret_cast<EncoderMaker*>(maker)(weights, device, precision));
}

} // namespace warpline::encoders
