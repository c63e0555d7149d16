#pragma once

#include "models/trellis/scan/scan_backend.h"

#include <optional>

namespace warpline::trellis {

/// Sends each batch to the processor or to a device. It opens and checks the device when a batch first needs it, and
/// after any fault of the device it finishes that batch, and solves all later ones, on the processor.
class Dispatcher : public Backend {
public:
    using Opener = std::function<std::unique_ptr<scan::Accelerator>()>;

    /// Throws NoDevice if CUDA was chosen and there is none.
    explicit Dispatcher(DeviceChoice choice, Opener open = scan::openCuda);

    void solveEach(std::span<const Problem> problems, float gamma, const Receiver& receive) override;

    /// It names the device once that has solved something.
    DeviceReport device() const { return {fault_ ? std::nullopt : used_, fault_}; }

private:
    void start();
    void giveUp(const DeviceError& error);

    DeviceChoice choice_;
    Opener open_;
    std::optional<scan::ScanBackend> device_;
    std::optional<std::string> used_;
    std::optional<std::string> fault_;
};

/// Whether a device would save enough on these, against this many cores, to repay starting it in the course of a fit.
/// It goes by sizes and never by the clock, so that the same input gives the same result.
bool gainsFromDevice(std::span<const Problem> problems, std::size_t cores);

} // namespace warpline::trellis
