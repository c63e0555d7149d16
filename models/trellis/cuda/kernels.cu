// All that only a GPU can run: a block's scan, and the waiting between blocks.

#include "models/trellis/cuda/kernels.h"
#include "models/trellis/scan/route.h"

#include <cub/block/block_scan.cuh>
#include <cuda/atomic>

namespace warpline::trellis::scan {
namespace {

template <class T>
using Shared = cuda::atomic_ref<T, cuda::thread_scope_device>;

/// Waits for the value that enters the tile, and sends on the one that leaves it. Returns the first as a map.
template <class Strip>
__device__ typename Strip::Map trade(const Route<Strip>& route, std::int32_t state, const typename Strip::Map& whole) {
    auto incoming = Strip::Map::constant(Strip::nothing());
    if (auto* inbox = route.inbox(state)) {
        while (Shared<std::int32_t>(inbox->isReady).load(cuda::memory_order_acquire) == 0) {
        }
        incoming.offset = inbox->value;
    }
    if (auto* outbox = route.outbox(state)) {
        outbox->value = incoming.then(whole).offset;
        Shared<std::int32_t>(outbox->isReady).store(1, cuda::memory_order_release);
    }
    return incoming;
}

template <class Strip>
__global__ void __launch_bounds__(kThreadsInBlock) sweepTiles(const __grid_constant__ Batch batch) {
    using Map = typename Strip::Map;
    using BlockScan = cub::BlockScan<Map, kThreadsInBlock, cub::BLOCK_SCAN_WARP_SCANS>;
    __shared__ typename BlockScan::TempStorage storage;
    __shared__ std::int64_t ticket;

    // Blocks start in no fixed order. With tickets, the tile that one waits for has always started.
    if (threadIdx.x == 0) {
        Shared<std::uint64_t> tickets(batch.tickets[Strip::kGoesForward ? 0 : 1]);
        ticket = static_cast<std::int64_t>(tickets.fetch_add(1, cuda::memory_order_relaxed));
    }
    __syncthreads();

    const Route<Strip> route(batch, ticket);
    Strip strip = route.strip(static_cast<int>(threadIdx.x), kThreadsInBlock);
    for (std::int32_t place = 0; place < route.stateCount(); ++place) {
        const std::int32_t state = route.state(place);
        // The whole first warp calls this, and the first thread's answer counts.
        auto prefix = [&](const Map& whole) { return threadIdx.x == 0 ? trade(route, state, whole) : whole; };
        Map before;
        BlockScan(storage).ExclusiveScan(
            strip.offer(state), before, [](const Map& a, const Map& b) { return a.then(b); }, prefix);
        strip.accept(state, before.offset);
        __syncthreads();
    }
    strip.finish();
}

} // namespace

cudaError_t launchSweeps(const Batch& batch, cudaStream_t stream) {
    const auto forward = batch.bestOnly ? sweepTiles<ForwardStrip<true>> : sweepTiles<ForwardStrip<false>>;
    const auto blocks = static_cast<unsigned>(batch.tileCount);
    forward<<<blocks, kThreadsInBlock, 0, stream>>>(batch);
    // The second sweep would only follow shares that were never written.
    if (const cudaError_t error = cudaGetLastError(); error != cudaSuccess) {
        return error;
    }
    sweepTiles<BackwardStrip><<<blocks, kThreadsInBlock, 0, stream>>>(batch);
    return cudaGetLastError();
}

} // namespace warpline::trellis::scan
