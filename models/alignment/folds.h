#pragma once

#include "models/common/index.h"

#include <span>
#include <vector>

namespace warpline::alignment {

struct Stretch {
    std::size_t recording;
    TickRange ticks;
};

using Fold = std::vector<Stretch>;

/// Deals all ticks into folds. Each fold is scored by a model fitted to the others, because a model that has seen a
/// stretch confirms whatever alignment it was fitted to.
std::vector<Fold> dealFolds(std::span<const std::int64_t> ticksOfRecordings);

} // namespace warpline::alignment
