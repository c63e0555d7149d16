#include "core/formats/milliseconds.h"

#include <cmath>

namespace warpline {

std::int64_t millisecondsAt(const FrameTimes& times, Frame frame) {
    constexpr double kRoundingError = 1e-6;
    return std::max<std::int64_t>(std::llround(std::ceil(times.startOf(frame).count() * 1000 - kRoundingError)), 0);
}

std::int64_t millisecondsNear(const FrameTimes& times, Frame frame, std::int64_t grain) {
    return std::max<std::int64_t>(std::llround(times.startOf(frame).count() * 1000 / static_cast<double>(grain)), 0) *
           grain;
}

QString timestampOf(std::int64_t milliseconds) {
    const auto part = [](std::int64_t value, int digits) {
        return QString::number(value).rightJustified(digits, u'0');
    };
    return part(milliseconds / 3'600'000, 2) + u':' + part(milliseconds / 60'000 % 60, 2) + u':' +
           part(milliseconds / 1000 % 60, 2) + u'.' + part(milliseconds % 1000, 3);
}

bool survivesRounding(const FrameTimes& times, Frame frame, std::int64_t grain) {
    const std::int64_t written = grain == 1 ? millisecondsAt(times, frame) : millisecondsNear(times, frame, grain);
    return times.boundaryNearest(std::chrono::milliseconds(written)) == frame;
}

bool isTooShortForGrain(Seconds frame, std::int64_t grain) {
    // A frame must be twice as long as the error, which is a whole grain in rounding up and half of one otherwise.
    const std::chrono::milliseconds shortest(grain == 1 ? 2 : grain);
    return frame + std::chrono::nanoseconds(1) < shortest;
}

} // namespace warpline
