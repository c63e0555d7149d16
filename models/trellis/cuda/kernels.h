#pragma once

#include "models/trellis/scan/layout.h"

#include <cuda_runtime_api.h>

namespace warpline::trellis::scan {

constexpr int kThreadsInBlock = 128;

/// Queues both sweeps over a batch that was planned with a strip for each thread of a block.
cudaError_t launchSweeps(const Batch& batch, cudaStream_t stream);

} // namespace warpline::trellis::scan
