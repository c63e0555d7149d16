#pragma once

#include "models/device/device.h"

#include <ATen/Parallel.h>
#include <ATen/core/Tensor.h>

#include <functional>
#include <mutex>

namespace warpline {

/// LibTorch's messages go on with a trace of the stack.
std::string firstLineOf(const std::exception& error);

/// Runs `work`, and tells a lack of memory from LibTorch's other errors.
auto guarded(const auto& work) try {
    at::init_num_threads();
    return work();
} catch (const c10::Error& error) {
    if (std::string_view(error.what()).contains("allocate")) {
        throw std::bad_alloc();
    }
    throw std::runtime_error(firstLineOf(error));
}

/// The graphics card of a network, for as long as it works. Any number of threads may share one.
class Card {
public:
    /// Opens one if the choice allows, and keeps it if `trial` gives the same there as on the processor.
    void open(DeviceChoice choice, const std::function<at::Tensor(at::Device)>& trial);

    /// Returns false if there is no card or it fails, and the processor has to do the work. Exceptions other than
    /// LibTorch's and run-time errors pass, so that `work` can be cancelled.
    bool run(const std::function<void()>& work);

    /// Gives `work(device)`, from the card if that works and otherwise from the processor.
    template <class Work>
    std::invoke_result_t<Work, at::Device> runAnywhere(const Work& work) {
        std::invoke_result_t<Work, at::Device> result;
        return run([&] { result = work(at::kCUDA); }) ? result : guarded([&] { return work(at::kCPU); });
    }

    DeviceReport report() const;

private:
    mutable std::mutex mutex_;
    DeviceReport report_;
};

} // namespace warpline
