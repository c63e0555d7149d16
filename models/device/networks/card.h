#pragma once

#include "models/device/device.h"

#include <ATen/core/Tensor.h>

#include <functional>
#include <mutex>

namespace warpline {

/// LibTorch's messages go on with a trace of the stack.
std::string firstLineOf(const std::exception& error);

/// The graphics card of a network, for as long as it works. Any number of threads may share one.
class Card {
public:
    /// Opens one if the choice allows, and keeps it if `trial` gives the same there as on the processor.
    void open(DeviceChoice choice, const std::function<at::Tensor(at::Device)>& trial);

    /// Returns false if there is no card or it fails, and the processor has to do the work.
    bool run(const std::function<void()>& work);

    DeviceReport report() const;

private:
    mutable std::mutex mutex_;
    DeviceReport report_;
};

} // namespace warpline
