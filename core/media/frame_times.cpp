#include "core/media/frame_times.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace warpline {

FrameTimes::FrameTimes(TimeBase timeBase, std::vector<std::int64_t> timestamps, std::int64_t origin)
    : timeBase_(timeBase), timestamps_(std::move(timestamps)), origin_(origin) {}

FrameTimes FrameTimes::regular(std::int64_t frames, double rate) {
    constexpr std::int64_t kPrecision = 1'000'000'000;
    std::vector<std::int64_t> timestamps(frames + 1);
    std::ranges::iota(timestamps, 0);
    return {{kPrecision, std::llround(rate * kPrecision)}, std::move(timestamps), 0};
}

Seconds FrameTimes::timeOf(std::int64_t timestamp) const {
    return Seconds(static_cast<double>(timestamp - origin_) * static_cast<double>(timeBase_.numerator) /
                   static_cast<double>(timeBase_.denominator));
}

Seconds FrameTimes::startOf(Frame frame) const {
    return timeOf(timestamps_.at(frame.value()));
}

Frame FrameTimes::frameAt(Seconds time) const {
    // Painting asks once a pixel. Most videos are regular, so a guess from the mean rate spares the search.
    const double share = (time - startOf(Frame(0))) / duration();
    if (const Frame guess(share > 0 && share < 1 ? static_cast<std::int64_t>(share * static_cast<double>(count()))
                                                 : -1);
        guess >= Frame(0) && guess < end() && startOf(guess) <= time && time < startOf(guess + 1)) {
        return guess;
    }
    const auto later = std::ranges::upper_bound(timestamps_, time, {}, [this](std::int64_t t) { return timeOf(t); });
    return Frame(std::max<std::int64_t>(0, std::min(later - timestamps_.begin(), count()) - 1));
}

Frame FrameTimes::boundaryNearest(Seconds time) const {
    const Frame shown = frameAt(time);
    return time - startOf(shown) <= startOf(shown + 1) - time ? shown : shown + 1;
}

} // namespace warpline
