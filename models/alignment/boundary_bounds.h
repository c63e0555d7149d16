#pragma once

#include "models/alignment/recording.h"

#include <span>

namespace warpline::alignment {

/// The first and the last frame at which a unit can start.
struct Bound {
    Frame earliest;
    Frame latest;
};

/// A bound for each unit and then for the end of the video, as tight as the pins and the steps between them make it.
/// A step takes at least one frame, unless it is optional and has no pin.
/// Returns nothing when the pins contradict each other or the steps do not fit.
std::optional<std::vector<Bound>> boundaryBounds(std::span<const Step> steps, std::span<const Pin> pins, Frame end);

/// A start for each unit, and then the end, that meets every bound. Each is as near to its entry in `wanted` as it can
/// be, and steps with no entry are spread evenly between the others and the pins.
std::vector<Frame> settle(std::span<const Step> steps, std::span<const Pin> pins, std::span<const Bound> bounds,
                          std::span<const std::optional<Frame>> wanted = {});

/// Whether each step may be left out.
std::vector<bool> skippableSteps(std::span<const Step> steps, std::span<const Pin> pins);

} // namespace warpline::alignment
