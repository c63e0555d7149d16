#pragma once

#include "core/media/frame_times.h"

#include <QObject>

namespace warpline {

/// Maps a stretch of time to pixels. Layers paint against this, not against a widget.
struct TimeScale {
    /// The room that every view on the axis leaves at its sides, so that their times line up.
    static constexpr int kLeftGutter = 132;
    static constexpr int kRightGutter = 58;

    const FrameTimes& times;
    Seconds start;
    Seconds end;
    double left;
    double width;

    double x(Seconds time) const { return left + (time - start) / (end - start) * width; }
    double x(Frame frame) const { return x(times.startOf(std::clamp(frame, Frame(0), times.end()))); }
    Seconds timeAt(double position) const { return start + (end - start) * (position - left) / width; }
    Frame frameAt(double position) const { return times.frameAt(timeAt(position)); }
    FrameRange frames() const { return {times.frameAt(start), times.frameAt(end) + 1}; }
};

/// The visible part of a video, shared by all the views on one time axis.
class TimeAxis : public QObject {
    Q_OBJECT

public:
    /// Shows all of a new video.
    void reset(FrameTimes times);
    /// Keeps the view, for better times of the same video.
    void refine(FrameTimes times);

    bool isEmpty() const { return times_.count() == 0; }
    TimeScale scale(int widgetWidth) const { return scaleOf(start_, end_, widgetWidth); }
    TimeScale wholeScale(int widgetWidth) const { return scaleOf(first(), last(), widgetWidth); }
    Seconds span() const { return end_ - start_; }

    void show(Seconds start, Seconds span);
    void showAll() { show(first(), last() - first()); }
    /// A factor above one zooms in. The time `around` keeps its place.
    void zoom(double factor, Seconds around);
    void scroll(Seconds by) { show(start_ + by, span()); }
    /// Scrolls if the frame is out of view or, with `centred`, near the view's edge.
    void reveal(Frame frame, bool centred);

signals:
    void changed();

private:
    Seconds first() const { return times_.startOf(Frame(0)); }
    Seconds last() const { return times_.startOf(times_.end()); }
    TimeScale scaleOf(Seconds start, Seconds end, int widgetWidth) const;

    FrameTimes times_;
    Seconds start_{0};
    Seconds end_{1};
};

} // namespace warpline
