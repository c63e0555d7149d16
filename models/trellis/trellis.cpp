#include "models/trellis/trellis.h"

#include "models/common/parallel.h"
#include "models/trellis/task.h"

#include <algorithm>

namespace warpline::trellis {
namespace {

template <Solution (*SolveOne)(Task&, Softness)>
class OnAllCores : public Backend {
public:
    void solveEach(std::span<const Problem> problems, float gamma, const Receiver& receive) override {
        const Softness softness(gamma);
        parallelFor(problems.size(), [&](std::size_t index) {
            Task task(problems[index]);
            receive(index, task.isOpen() ? SolveOne(task, softness) : noWalk());
        });
    }
};

} // namespace

Backend& scalarBackend() {
    static OnAllCores<solveOnScalars> backend;
    return backend;
}

Backend& cpuBackend() {
#ifdef WARPLINE_HAVE_HIGHWAY
    static OnAllCores<solveOnVectors> backend;
    return backend;
#else
    return scalarBackend();
#endif
}

Solution solve(const Problem& problem, float gamma, Backend& backend) {
    Solution solution;
    backend.solveEach({&problem, 1}, gamma, [&](std::size_t, Solution solved) { solution = std::move(solved); });
    return solution;
}

std::vector<std::int32_t> bestPath(const Problem& problem, Backend& backend) {
    const BandedTable walk = solve(problem, 0, backend).posterior;
    std::vector<std::int32_t> path(walk.ticks());
    for (std::int64_t tick = 0; tick < walk.ticks(); ++tick) {
        const auto row = walk.row(tick);
        path[tick] = walk.range(tick).begin + static_cast<std::int32_t>(std::ranges::max_element(row) - row.begin());
    }
    return path;
}

} // namespace warpline::trellis
