#pragma once

#include <cstddef>

namespace warpline::alignment {

// A transcript is a row of units: a gap that may be empty, a step, a gap, and so on, ending with a gap.

constexpr std::size_t unitCount(std::size_t steps) {
    return 2 * steps + 1;
}

constexpr bool isGap(std::size_t unit) {
    return unit % 2 == 0;
}

constexpr std::size_t unitOfStep(std::size_t step) {
    return 2 * step + 1;
}

/// The step of a unit or, for a gap, the step after it.
constexpr std::size_t stepOfUnit(std::size_t unit) {
    return unit / 2;
}

} // namespace warpline::alignment
