#include "models/device/networks_module.h"

#include <dlfcn.h>

#include <atomic>
#include <filesystem>
#include <stdexcept>

namespace warpline {
namespace {

#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define WARPLINE_SANITISED
std::atomic<void*> blasProvider = RTLD_NEXT;
#endif

// OpenCV brings the system's BLAS along, which may be many times slower than LibTorch's own and would take its place.
void* openWithItsOwnBlas(const char* path) {
#ifdef WARPLINE_SANITISED
    return blasProvider = dlopen(path, RTLD_NOW);
#else
    return dlopen(path, RTLD_NOW | RTLD_DEEPBIND);
#endif
}

} // namespace

#ifdef WARPLINE_SANITISED
// The sanitisers refuse RTLD_DEEPBIND. So their presets export this, which passes on the one call that takes time.
extern "C" [[gnu::visibility("default")]] void sgemm_(void* formA, void* formB, void* m, void* n, void* k, void* alpha,
                                                      void* a, void* strideA, void* b, void* strideB, void* beta,
                                                      void* c, void* strideC) {
    const auto provided = reinterpret_cast<decltype(&sgemm_)>(dlsym(blasProvider, "sgemm_"));
    provided(formA, formB, m, n, k, alpha, a, strideA, b, strideB, beta, c, strideC);
}
#endif

void* networksFunction(const char* name) {
    // Under a sanitiser, $ORIGIN would be the folder of its own library.
    const auto path = std::filesystem::read_symlink("/proc/self/exe").replace_filename("libwarpline_networks.so");
    void* networks = openWithItsOwnBlas(path.c_str());
    void* function = networks != nullptr ? dlsym(networks, name) : nullptr;
    if (function == nullptr) {
        throw std::runtime_error(dlerror()); // NOLINT(concurrency-mt-unsafe): glibc keeps one message a thread
    }
    return function;
}

} // namespace warpline
