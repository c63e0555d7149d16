#pragma once

#include "models/trellis/trellis.h"

namespace warpline::trellis {

/// What gamma means to the recurrence.
struct Softness {
    /// Throws std::invalid_argument for a gamma that is negative or not finite.
    explicit Softness(float gamma);

    bool bestOnly;
    float bitsPerCost; ///< A cost c has the weight 2^(-c * bitsPerCost).
};

/// A problem that has been checked, as every backend works on it.
struct Task {
    /// Throws std::invalid_argument as solve() does.
    explicit Task(const Problem& checked);

    /// False if the pins alone rule out every walk.
    bool isOpen() const;

    const Problem& problem;
    std::vector<StateRange> band; ///< The allowed states. Neither edge ever moves left.
};

/// About how many cells the posterior will have. The problem need not have been checked.
std::int64_t cellsOf(const Problem& problem);

Solution noWalk();

// These take the band out of the task.
Solution solveOnScalars(Task& task, Softness softness);
Solution solveOnVectors(Task& task, Softness softness);

} // namespace warpline::trellis
