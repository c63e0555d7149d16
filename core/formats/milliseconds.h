#pragma once

#include "core/media/frame_times.h"

#include <QString>

namespace warpline {

/// Rounded up, which gives the same frame to a reader that rounds down and to one that takes the nearest.
std::int64_t millisecondsAt(const FrameTimes& times, Frame frame);

/// The nearest multiple of `grain` milliseconds, for formats that are coarser than frames are long.
std::int64_t millisecondsNear(const FrameTimes& times, Frame frame, std::int64_t grain);

/// Such as "01:02:03.450".
QString timestampOf(std::int64_t milliseconds);

/// Whether a boundary is read back as the same frame from a format that counts in `grain` milliseconds.
bool survivesRounding(const FrameTimes& times, Frame frame, std::int64_t grain);

/// Whether some boundaries between frames of this length may not.
bool isTooShortForGrain(Seconds frame, std::int64_t grain);

} // namespace warpline
