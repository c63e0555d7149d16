#pragma once

#include "models/common/index.h"

namespace warpline::alignment {

/// What the scorer tells apart: the gap, and the beginning, middle and end of each label.
using ClassIndex = Index<struct ClassAxis>;

constexpr std::int64_t kPhases = 3;
constexpr ClassIndex kGapClass{0};
constexpr std::int64_t kGapColumn = 0; ///< In any table of classes, since every transcript opens with a gap.

constexpr ClassIndex classOf(LabelIndex label, std::int64_t phase) {
    return ClassIndex(1 + label.value() * kPhases + phase);
}

constexpr std::int64_t classCount(std::int64_t labels) {
    return 1 + labels * kPhases;
}

} // namespace warpline::alignment
