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

constexpr std::size_t kFolds = 8;

/// The stretches of one of `recordings` recordings, each with the number of its fold.
std::vector<std::pair<TickRange, std::size_t>> stretchesOf(std::size_t recording, std::size_t recordings,
                                                           std::int64_t ticks);

/// Deals all ticks into folds. Each fold is scored by a model fitted to the others, because a model that has seen a
/// stretch confirms whatever alignment it was fitted to.
std::vector<Fold> dealFolds(std::span<const std::int64_t> ticksOfRecordings);

} // namespace warpline::alignment
