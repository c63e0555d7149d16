#pragma once

#include "models/trellis/scan/accelerator.h"

namespace warpline {

/// For a test to skip with.
inline std::optional<std::string> whyNoCuda() try {
    trellis::scan::openCuda();
    return {};
} catch (const NoDevice& reason) {
    return reason.what();
}

} // namespace warpline
