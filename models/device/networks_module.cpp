#include "models/device/networks_module.h"

#include <dlfcn.h>

#include <filesystem>
#include <stdexcept>

namespace warpline {
namespace {

// OpenCV brings the system's BLAS along, which may be many times slower than LibTorch's own and would take its place.
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
constexpr int kBinding = RTLD_NOW; // the sanitisers refuse the other flag
#else
constexpr int kBinding = RTLD_NOW | RTLD_DEEPBIND;
#endif

} // namespace

void* networksFunction(const char* name) {
    // Under a sanitiser, $ORIGIN would be the folder of its own library.
    const auto path = std::filesystem::read_symlink("/proc/self/exe").replace_filename("libwarpline_networks.so");
    void* networks = dlopen(path.c_str(), kBinding);
    void* function = networks != nullptr ? dlsym(networks, name) : nullptr;
    if (function == nullptr) {
        throw std::runtime_error(dlerror()); // NOLINT(concurrency-mt-unsafe): glibc keeps one message a thread
    }
    return function;
}

} // namespace warpline
