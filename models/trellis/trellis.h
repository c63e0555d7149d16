#pragma once

#include "models/common/matrix.h"
#include "models/trellis/banded_table.h"

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

/// D³TW's dynamic programme: all the ways to walk a chain of states from left to right, one state a tick.
/// Costs are in nats, and an infinite cost forbids what it belongs to.
namespace warpline::trellis {

/// Stay and leave costs give a state a geometric duration, and a run of such states a negative-binomial one.
struct State {
    std::int32_t column = 0; ///< The column of the cost matrix that a tick in this state pays.
    float enterCost = 0;
    float stayCost = 0;
    float leaveCost = 0;
    bool paysBoundary = false; ///< Whether entering also pays the tick's boundary cost.
};

/// Makes the states [begin, end) optional, as a whole. A walk may take any number of bypasses between two ticks.
struct Bypass {
    StateRange over;
    float cost = 0;
};

struct Chain {
    std::vector<State> states;
    std::vector<Bypass> bypasses; ///< Ordered by their first state.
};

struct Problem {
    const Chain& chain;
    const Matrix& costs;                  ///< A row a tick.
    std::span<const float> boundaryCosts; ///< One a tick, or none.
    std::span<const StateRange> allowed;  ///< One a tick, or none. Pins go here; what they rule out costs no work.
};

struct Solution {
    /// -γ log Σ exp(-cost of walk / γ). Infinite when no walk exists, and the posterior is then empty.
    double cost = 0;
    /// The chance of each state at each tick, which is also the gradient of `cost` by that cell's cost.
    BandedTable posterior;
};

/// Somewhere to solve problems.
class Backend {
public:
    /// Takes a problem's place in its batch and its solution. Calls come in any order, and several at once.
    using Receiver = std::function<void(std::size_t, Solution)>;

    virtual ~Backend() = default;

    /// As solve(), for problems of any sizes.
    virtual void solveEach(std::span<const Problem> problems, float gamma, const Receiver& receive) = 0;
};

/// The widest vectors that this processor has, or scalars in a build without Highway. Both use all cores.
Backend& cpuBackend();
Backend& scalarBackend();

/// With `gamma` 0 the cost is that of the best walk, and the posterior is 1 along it.
/// Throws std::invalid_argument for sizes that do not match, or a cost that is NaN or minus infinity.
Solution solve(const Problem& problem, float gamma, Backend& backend = cpuBackend());

/// The state of the cheapest walk at each tick. Empty when no walk exists.
std::vector<std::int32_t> bestPath(const Problem& problem, Backend& backend = cpuBackend());

} // namespace warpline::trellis
