#include "models/common/parallel.h"

#include <sched.h>

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

namespace warpline {
namespace {

// Inside a loop that keeps all cores busy, more threads would only get in each other's way.
// It starts as true for mold 1.10, which now and then links a program that cannot be loaded if every thread_local is
// zero.
thread_local bool hasSpareCores = true;

} // namespace

std::size_t usableCores() {
#ifdef __linux__
    if (cpu_set_t cores; sched_getaffinity(0, sizeof cores, &cores) == 0) {
        return CPU_COUNT(&cores);
    }
#endif
    return std::max(1U, std::thread::hardware_concurrency());
}

void parallelFor(std::size_t count, const std::function<void(std::size_t)>& work) {
    std::atomic<std::size_t> next = 0;
    std::once_flag failed;
    std::exception_ptr failure;
    const auto drain = [&] {
        const bool hadSpareCores = std::exchange(hasSpareCores, hasSpareCores && count < usableCores());
        try {
            for (std::size_t index = next++; index < count; index = next++) {
                work(index);
            }
        } catch (...) {
            next = count;
            std::call_once(failed, [&] { failure = std::current_exception(); });
        }
        hasSpareCores = hadSpareCores;
    };
    {
        std::vector<std::jthread> helpers;
        for (std::size_t busy = 1; hasSpareCores && busy < std::min(count, usableCores()); ++busy) {
            helpers.emplace_back(drain);
        }
        drain();
    }
    if (failure) {
        std::rethrow_exception(failure);
    }
}

} // namespace warpline
