#include "widgets/timeline/time_axis.h"

#include <algorithm>

namespace warpline {
namespace {

constexpr double kFewestFramesInView = 12;

} // namespace

void TimeAxis::reset(FrameTimes times) {
    times_ = std::move(times);
    showAll();
    emit changed();
}

void TimeAxis::refine(FrameTimes times) {
    const Seconds offset = start_ - first();
    times_ = std::move(times);
    show(first() + offset, span());
    emit changed();
}

TimeScale TimeAxis::scaleOf(Seconds start, Seconds end, int widgetWidth) const {
    const int width = std::max(1, widgetWidth - TimeScale::kLeftGutter - TimeScale::kRightGutter);
    return {times_, start, end, TimeScale::kLeftGutter, static_cast<double>(width)};
}

void TimeAxis::show(Seconds start, Seconds span) {
    if (isEmpty()) {
        return;
    }
    const Seconds whole = last() - first();
    span = std::min(std::max(span, whole * kFewestFramesInView / static_cast<double>(times_.count())), whole);
    start = std::max(std::min(start, last() - span), first());
    if (start != start_ || start + span != end_) {
        start_ = start;
        end_ = start + span;
        emit changed();
    }
}

void TimeAxis::zoom(double factor, Seconds around) {
    const double place = std::clamp((around - start_) / span(), 0.0, 1.0);
    const Seconds least =
        (last() - first()) * kFewestFramesInView / static_cast<double>(std::max<std::int64_t>(times_.count(), 1));
    const Seconds wanted = std::max(span() / factor, least);
    show(around - wanted * place, wanted);
}

void TimeAxis::reveal(Frame frame, bool centred) {
    const Seconds time = times_.startOf(std::clamp(frame, Frame(0), times_.end()));
    const Seconds margin = centred ? span() / 12 : Seconds(0);
    if (time < start_ + margin || time >= end_ - margin) {
        // Moving on, turn a page rather than scroll all the time.
        show(time - span() * (centred || time < start_ ? 0.5 : 0.05), span());
    }
}

} // namespace warpline
