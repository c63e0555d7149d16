#pragma once

#include "models/device/device.h"
#include "models/trellis/scan/layout.h"

#include <memory>

namespace warpline::trellis::scan {

/// The little that the scan needs of a device. Calls take effect in order, and any of them may throw DeviceError.
class Accelerator {
public:
    using Memory = std::shared_ptr<void>;

    virtual ~Accelerator() = default;

    virtual std::string name() const = 0;
    virtual int stripsInTile() const = 0;

    virtual Memory allocate(std::size_t bytes) = 0;
    virtual void zero(void* memory, std::size_t bytes) = 0;
    virtual void upload(void* to, std::span<const std::byte> from) = 0;
    /// Waits for all earlier calls.
    virtual void download(std::span<std::byte> to, const void* from) = 0;

    /// Takes every tile along its Route, forwards and then backwards.
    virtual void sweep(const Batch& batch) = 0;
};

/// LibTorch's current CUDA device, with its current stream and its allocator. Throws NoDevice, with the reason.
std::unique_ptr<Accelerator> openCuda();

} // namespace warpline::trellis::scan
