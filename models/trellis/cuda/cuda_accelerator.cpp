#include "models/trellis/cuda/kernels.h"
#include "models/trellis/scan/accelerator.h"

#include <c10/cuda/CUDACachingAllocator.h>
#include <c10/cuda/CUDAStream.h>

#include <mutex>

namespace warpline::trellis::scan {
namespace {

void check(cudaError_t status) {
    if (status != cudaSuccess) {
        throw DeviceError(cudaGetErrorString(status));
    }
}

auto throughTorch(const auto& call) {
    try {
        return call();
    } catch (const c10::OutOfMemoryError&) {
        throw DeviceError("out of memory");
    } catch (const c10::Error& error) {
        throw DeviceError(error.msg().substr(0, error.msg().find('\n')));
    }
}

cudaStream_t currentStream() {
    return throughTorch([] { return c10::cuda::getCurrentCUDAStream().stream(); });
}

class CudaAccelerator : public Accelerator {
public:
    std::string name() const override {
        cudaDeviceProp properties{};
        check(cudaGetDeviceProperties(&properties, throughTorch(c10::cuda::current_device)));
        return properties.name;
    }

    int stripsInTile() const override { return kThreadsInBlock; }

    Memory allocate(std::size_t bytes) override {
        return throughTorch([bytes] {
            const auto block = std::make_shared<c10::DataPtr>(c10::cuda::CUDACachingAllocator::get()->allocate(bytes));
            return Memory(block, block->get());
        });
    }

    void zero(void* memory, std::size_t bytes) override { check(cudaMemsetAsync(memory, 0, bytes, currentStream())); }

    void upload(void* to, std::span<const std::byte> from) override {
        check(cudaMemcpyAsync(to, from.data(), from.size(), cudaMemcpyHostToDevice, currentStream()));
    }

    void download(std::span<std::byte> to, const void* from) override {
        check(cudaMemcpyAsync(to.data(), from, to.size(), cudaMemcpyDeviceToHost, currentStream()));
        check(cudaStreamSynchronize(currentStream()));
    }

    void sweep(const Batch& batch) override { check(launchSweeps(batch, currentStream())); }
};

} // namespace

std::unique_ptr<Accelerator> openCuda() {
    int devices = 0;
    if (const cudaError_t status = cudaGetDeviceCount(&devices); status != cudaSuccess) {
        int driver = 0;
        cudaDriverGetVersion(&driver);
        throw NoDevice(driver == 0 ? "no NVIDIA driver is installed" : cudaGetErrorString(status));
    }
    static std::once_flag started;
    std::call_once(started, [devices] { throughTorch([devices] { c10::cuda::CUDACachingAllocator::init(devices); }); });
    return std::make_unique<CudaAccelerator>();
}

} // namespace warpline::trellis::scan
