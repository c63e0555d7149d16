#pragma once

#include <optional>
#include <stdexcept>
#include <string>

namespace warpline {

enum class DeviceChoice {
    Automatic, ///< A CUDA device where there is one and the work is large enough to gain.
    Cpu,
    Cuda,
};

/// The device is missing, out of memory or faulty. The processor could still do the work.
class DeviceError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// There is no device to use, which only matters to someone who asked for one.
class NoDevice : public DeviceError {
public:
    using DeviceError::DeviceError;
};

/// What became of the wish for a device.
struct DeviceReport {
    std::optional<std::string> card;  ///< The graphics card in use.
    std::optional<std::string> fault; ///< Why one was given up.
};

} // namespace warpline
