#include "models/device/networks/card.h"

#include "models/trellis/scan/accelerator.h"

#include <ATen/TensorOperators.h>
#include <dlfcn.h>

namespace warpline {

std::string firstLineOf(const std::exception& error) {
    const std::string text = error.what();
    return text.substr(0, text.find('\n'));
}

void Card::open(DeviceChoice choice, const std::function<at::Tensor(at::Device)>& trial) try {
    if (choice == DeviceChoice::Cpu) {
        return;
    }
    const std::string name = trellis::scan::openCuda()->name();
    if (dlopen("libtorch_cuda.so", RTLD_NOW | RTLD_GLOBAL) == nullptr) {
        throw DeviceError("LibTorch's CUDA libraries are not installed");
    }
    const at::Tensor expected = trial(at::kCPU);
    if (!((trial(at::kCUDA).cpu() - expected).norm() / expected.norm()).le(0.05).item<bool>()) {
        throw DeviceError("its results differ from the processor's");
    }
    report_ = {name};
} catch (const NoDevice&) {
    report_ = {};
} catch (const std::exception& error) {
    report_ = {.fault = firstLineOf(error)};
}

bool Card::run(const std::function<void()>& work) {
    const std::scoped_lock lock(mutex_);
    try {
        if (report_.card) {
            work();
        }
    } catch (const c10::Error& error) {
        report_ = {.fault = firstLineOf(error)};
    } catch (const std::runtime_error& error) {
        report_ = {.fault = firstLineOf(error)};
    }
    return report_.card.has_value();
}

DeviceReport Card::report() const {
    const std::scoped_lock lock(mutex_);
    return report_;
}

} // namespace warpline
