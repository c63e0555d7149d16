#pragma once

#include "models/trellis/trellis.h"

namespace warpline::trellis {

/// A problem that has been checked, as every backend receives it.
struct Task {
    const Problem& problem;
    std::vector<StateRange> band; ///< The allowed states: never empty, and neither edge ever moves left.
    float bitsPerCost = 1;        ///< A cost c has the weight 2^(-c * bitsPerCost).
    bool bestOnly = false;
};

// These take the band out of the task.
Solution solveOnScalars(Task& task);
Solution solveOnVectors(Task& task);

} // namespace warpline::trellis
