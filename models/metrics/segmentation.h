#pragma once

#include "models/common/index.h"

#include <array>
#include <span>
#include <vector>

namespace warpline::metrics {

/// One video's labels, one a frame. Both are equally long.
struct Comparison {
    std::vector<LabelIndex> predicted;
    std::vector<LabelIndex> truth;
};

/// The overlaps, as intersection over union, at which a segment counts as found.
constexpr std::array kOverlapThresholds{0.1, 0.25, 0.5};

/// All in percent. docs/commands.md defines each. One with nothing to measure is 0.
struct Scores {
    double accuracy = 0;
    double accuracyWithoutBackground = 0;
    double edit = 0;
    std::array<double, kOverlapThresholds.size()> f1{};
    double intersectionOverUnion = 0;
    double intersectionOverDetection = 0;
    double unitAccuracy = 0;
};

/// Throws std::invalid_argument if a prediction and its truth differ in length.
Scores score(std::span<const Comparison> videos, LabelIndex background);

} // namespace warpline::metrics
