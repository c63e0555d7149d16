#pragma once

#include "models/common/index.h"

#include <vector>

namespace warpline {

/// When each frame is shown. Nothing in Warpline multiplies by a frame rate: it looks here.
class FrameTimes {
public:
    /// The seconds in one unit of a timestamp, as a fraction.
    struct TimeBase {
        std::int64_t numerator = 1;
        std::int64_t denominator = 1;
    };

    FrameTimes() = default;

    /// `timestamps` rise strictly: one a frame as the file gives it, then the last frame's end. `origin` is time zero.
    FrameTimes(TimeBase timeBase, std::vector<std::int64_t> timestamps, std::int64_t origin);

    /// For features that come without a video.
    static FrameTimes regular(std::int64_t frames, double rate);

    std::int64_t count() const { return std::ssize(timestamps_) - 1; }
    Frame end() const { return Frame(count()); }
    Seconds duration() const { return startOf(end()) - startOf(Frame(0)); }

    /// Also takes end(), for the time at which the video ends.
    Seconds startOf(Frame frame) const;

    /// The frame on screen at `time`, or the nearest one if that is outside the video.
    Frame frameAt(Seconds time) const;

    /// The frame, or end(), whose start is nearest to `time`.
    Frame boundaryNearest(Seconds time) const;

    /// What the file's own clock shows at time zero.
    Seconds originTime() const { return -timeOf(0); }

    TimeBase timeBase() const { return timeBase_; }
    const std::vector<std::int64_t>& timestamps() const { return timestamps_; }
    std::int64_t origin() const { return origin_; }

private:
    Seconds timeOf(std::int64_t timestamp) const;

    TimeBase timeBase_;
    std::vector<std::int64_t> timestamps_{0};
    std::int64_t origin_ = 0;
};

} // namespace warpline
