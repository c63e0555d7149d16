#pragma once

#include "models/alignment/discriminant.h"
#include "models/alignment/durations.h"

namespace warpline::alignment {

/// What a fit has learned: enough to place any transcript again under other pins.
struct Model {
    Matrix projection;
    std::vector<Discriminant> scorers; ///< One a fold, which it has not seen.
    Durations durations;
    std::size_t recordings = 0; ///< How many were dealt into the folds.
    double overconfidence = 1;  ///< Scales doubt, so that it matches the errors that corrections have shown.

    /// With no scorers it is the paper's bare trellis, for a network that stands alone.
    Chains chains() const { return scorers.empty() ? Chains::Single : Chains::Timed; }
};

} // namespace warpline::alignment
