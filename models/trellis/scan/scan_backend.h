#pragma once

#include "models/trellis/scan/accelerator.h"
#include "models/trellis/scan/plan.h"

namespace warpline::trellis::scan {

/// Solves problems whose arrays are on the device, in one sweep each way. Fills their posteriors, which mean nothing
/// where no walk exists, and returns their costs.
std::vector<double> solveResident(Accelerator& device, std::span<const ResidentProblem> problems, float gamma);

/// Takes problems to a device and their solutions back. Throws DeviceError.
class ScanBackend : public Backend {
public:
    /// A GPU is as busy as it can be with far fewer, and this many take about a gigabyte there and half as much here.
    static constexpr std::int64_t kCellsAtOnce = 128'000'000;

    explicit ScanBackend(std::unique_ptr<Accelerator> device, std::int64_t cellsAtOnce = kCellsAtOnce)
        : device_(std::move(device)), cellsAtOnce_(cellsAtOnce) {}

    std::string name() const { return device_->name(); }
    void solveEach(std::span<const Problem> problems, float gamma, const Receiver& receive) override;

private:
    std::vector<Solution> solveTogether(std::span<const Problem> problems, float gamma);

    std::unique_ptr<Accelerator> device_;
    std::int64_t cellsAtOnce_;
};

} // namespace warpline::trellis::scan
