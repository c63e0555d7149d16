#pragma once

#include "models/alignment/lattice.h"

namespace warpline::alignment {

/// The alignment with the most frames expected to be right, and the doubt of each transition.
/// The likeliest unit at each tick would not do: it can skip a step or go backwards.
Placement readOut(const Lattice& lattice, const trellis::BandedTable& unitPosterior, double overconfidence);

} // namespace warpline::alignment
