#include "models/trellis/scan/scan_backend.h"

#include "models/common/parallel.h"
#include "models/trellis/task.h"

namespace warpline::trellis::scan {
namespace {

/// Arrays on the device, which are freed together.
class Workspace {
public:
    explicit Workspace(Accelerator& device) : device_(device) {}

    template <class T>
    T* unset(std::int64_t count) {
        return count == 0 ? nullptr : static_cast<T*>(held_.emplace_back(device_.allocate(count * sizeof(T))).get());
    }

    template <class T>
    T* zeroed(std::int64_t count) {
        T* array = unset<T>(count);
        if (array != nullptr) {
            device_.zero(array, count * sizeof(T));
        }
        return array;
    }

    auto copyOf(const std::ranges::contiguous_range auto& values) {
        auto* array = unset<std::ranges::range_value_t<decltype(values)>>(std::ssize(values));
        if (array != nullptr) {
            device_.upload(array, std::as_bytes(std::span(values)));
        }
        return array;
    }

private:
    Accelerator& device_;
    std::vector<Accelerator::Memory> held_;
};

} // namespace

std::vector<double> solveResident(Accelerator& device, std::span<const ResidentProblem> problems, float gamma) {
    const Softness softness(gamma);
    if (problems.empty()) {
        return {};
    }
    const Plan plan(problems, device.stripsInTile());
    Workspace memory(device);
    const Batch batch{
        .sheets = memory.copyOf(plan.sheets),
        .tiles = memory.copyOf(plan.tiles),
        .doors = memory.copyOf(plan.doors),
        .ramps = memory.copyOf(plan.ramps),
        .rowOrigins = memory.copyOf(plan.rowOrigins),
        .shares = memory.unset<float>(plan.shares),
        .parkedWeights = memory.unset<WideWeight>(plan.parked),
        .parkedChances = memory.unset<double>(plan.parked),
        .handedWeights = memory.zeroed<Handover<WideWeight>>(plan.handovers),
        .handedChances = memory.zeroed<Handover<double>>(plan.handovers),
        .tickets = memory.zeroed<std::uint64_t>(2),
        .costs = memory.unset<double>(std::ssize(problems)),
        .tileCount = std::ssize(plan.tiles),
        .bitsPerCost = softness.bitsPerCost,
        .bestOnly = softness.bestOnly,
    };
    device.sweep(batch);
    std::vector<double> costs(problems.size());
    device.download(std::as_writable_bytes(std::span(costs)), batch.costs);
    return costs;
}

void ScanBackend::solveEach(std::span<const Problem> problems, float gamma, const Receiver& receive) {
    for (std::size_t first = 0, end = 0; first < problems.size(); first = end) {
        for (std::int64_t cells = 0; end < problems.size() && cells < cellsAtOnce_; ++end) {
            cells += cellsOf(problems[end]) + std::ssize(problems[end].costs.values());
        }
        std::vector<Solution> solutions = solveTogether(problems.subspan(first, end - first), gamma);
        parallelFor(solutions.size(), [&](std::size_t index) { receive(first + index, std::move(solutions[index])); });
    }
}

std::vector<Solution> ScanBackend::solveTogether(std::span<const Problem> problems, float gamma) {
    std::vector<Solution> solutions(problems.size());
    std::vector<std::vector<StateRange>> bands(problems.size());
    parallelFor(problems.size(), [&](std::size_t index) {
        Task task(problems[index]);
        if (!task.isOpen()) {
            solutions[index] = noWalk();
            return;
        }
        if (!task.problem.allowed.empty()) {
            bands[index] = task.band;
        }
        solutions[index].posterior = BandedTable(std::move(task.band), 1);
    });

    Workspace memory(*device_);
    std::vector<ResidentProblem> resident;
    std::vector<Solution*> awaited;
    for (std::size_t index = 0; index < problems.size(); ++index) {
        const Problem& problem = problems[index];
        if (const auto cells = std::ssize(solutions[index].posterior.cells()); cells > 0) {
            const ProblemArrays arrays{memory.copyOf(problem.costs.values()), memory.copyOf(problem.boundaryCosts),
                                       memory.unset<float>(cells)};
            resident.push_back({problem.chain, arrays, problem.costs.rows(), problem.costs.columns(), bands[index]});
            awaited.push_back(&solutions[index]);
        }
    }

    const std::vector<double> costs = solveResident(*device_, resident, gamma);
    for (std::size_t index = 0; index < costs.size(); ++index) {
        Solution& solution = *awaited[index];
        solution.cost = costs[index];
        if (std::isinf(solution.cost)) {
            solution = noWalk();
        } else {
            device_->download(std::as_writable_bytes(solution.posterior.cells()), resident[index].arrays.posterior);
        }
    }
    return solutions;
}

} // namespace warpline::trellis::scan
