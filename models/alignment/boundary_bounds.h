#pragma once

#include "models/alignment/recording.h"

#include <span>

namespace warpline::alignment {

/// The first and the last frame at which a unit can start.
struct Bound {
    Frame earliest;
    Frame latest;
};

/// A bound for each unit and then for the end of `frames`, as tight as the pins and the steps between them make it.
/// A step takes at least one frame, unless it is optional and has no pin.
/// Returns nothing when the pins contradict each other or the steps do not fit.
std::optional<std::vector<Bound>> boundaryBounds(const Transcript& transcript, FrameRange frames);

/// Narrows the bounds towards the hints as far as they allow.
void narrowToHints(const Transcript& transcript, std::span<Bound> bounds);

/// A start for each unit, and then the end, that meets every bound. Each is as near to its entry in `wanted`, or else
/// to its hint, as it can be. The other steps are spread evenly between those and the pins.
std::vector<Frame> settle(const Transcript& transcript, std::span<const Bound> bounds,
                          std::vector<std::optional<Frame>> wanted = {});

/// Whether each step may be left out.
std::vector<bool> skippableSteps(const Transcript& transcript);

} // namespace warpline::alignment
