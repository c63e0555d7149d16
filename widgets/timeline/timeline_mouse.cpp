// What the pointer does on the timeline.

#include "core/use_cases/status.h"
#include "widgets/timeline/layers.h"
#include "widgets/timeline/timeline.h"

#include <QApplication>
#include <QMouseEvent>

#include <algorithm>
#include <cmath>

namespace warpline {
namespace {

constexpr double kGrip = 6; // pixels to each side of a boundary
constexpr int kEdgeScrollMilliseconds = 16;

const Mark* markNear(const QList<Mark>& marks, const TimeScale& scale, double x) {
    const auto mark = std::ranges::lower_bound(marks, scale.frameAt(x - 2 * kGrip), {}, &Mark::start);
    return mark != marks.end() && scale.x(mark->start) < x + kGrip ? &*mark : nullptr;
}

Selection selectionAt(const ShownTier& tier, const TimeScale& scale, double x) {
    const std::optional<StepIndex> under = tier.stepAt(scale.frameAt(x));
    // A narrow bar keeps a middle by which it can be picked.
    const double grip =
        under ? std::min(kGrip, (scale.x(tier.frames(*under).end) - scale.x(tier.frames(*under).start)) / 3) : kGrip;
    const std::optional<Boundary> boundary = nearestBoundary(tier, scale.times.boundaryNearest(scale.timeAt(x)));
    if (!boundary || std::abs(scale.x(boundary->frame) - x) > grip) {
        return {under ? tier.step(*under).id : StepId()};
    }
    return under && under == boundary->ending ? Selection{tier.step(*under).id, Side::End}
                                              : selectionOf(tier, *boundary);
}

} // namespace

Timeline::Hit Timeline::hitAt(QPointF point) const {
    const auto row = std::ranges::find_if(rows_, [&](const Row& each) { return point.y() <= each.box.bottom() + 2; });
    if (row == rows_.end() || axis_.isEmpty()) {
        return {};
    }
    const TimeScale scale = axis_.scale(width());
    if (row->kind != RowKind::Tier || point.x() < scale.left - kGrip) {
        return {&*row};
    }
    const ShownTier& tier = scene_.tiers[row->tier];
    const bool isInStrip = point.y() < row->box.top() + kTierStripHeight;
    return {&*row, selectionAt(tier, scale, point.x()),
            isInStrip ? markNear(tier.annotation.marks, scale, point.x()) : nullptr};
}

QString Timeline::tipAt(QPointF point) const {
    const Hit hit = hitAt(point);
    if (hit.mark != nullptr) {
        return hit.mark->kind == MarkKind::Event ? scene_.labels[hit.mark->label].name : hit.mark->text;
    }
    if (!hit.selection.step) {
        return {};
    }
    if (hit.selection.side) {
        return tr("Drag to move the boundary.\nWith Shift, only this side moves, which opens a gap.");
    }
    const ShownTier& tier = scene_.tiers[hit.row->tier];
    const Segment& segment = tier.segments[tier.indexOf(hit.selection.step).value_or(StepIndex()).value()];
    const FrameTimes& times = axis_.scale(width()).times;
    const QString unconfirmed = scene_.isBlind ? tr("not confirmed") : tr("suggested");
    return tr("%1\n%2 to %3, %4")
        .arg(scene_.labels[segment.label].name, clockText(times.startOf(segment.frames.start), 2),
             clockText(times.startOf(segment.frames.end), 2), segment.confirmed ? tr("confirmed") : unconfirmed);
}

Timeline::Drag Timeline::beginDrag(const QMouseEvent& press) {
    const QPointF start = press.position();
    const Hit hit = hitAt(start);
    const auto timeAt = [this](QPointF point) {
        const TimeScale scale = axis_.scale(width());
        return scale.timeAt(std::clamp(point.x(), scale.left, scale.left + scale.width));
    };
    const FrameTimes& times = axis_.scale(width()).times;
    dragScrolls_ = false;
    if (hit.row == nullptr) {
        return {};
    }
    if (press.button() == Qt::MiddleButton) {
        return [this, held = timeAt(start), timeAt](QPointF point) { axis_.scroll(held - timeAt(point)); };
    }
    if (hit.row->kind == RowKind::Overview) {
        const auto centre = [this](QPointF point) {
            axis_.show(axis_.wholeScale(width()).timeAt(point.x()) - axis_.span() / 2, axis_.span());
        };
        centre(start);
        return centre;
    }

    const bool isShifted = press.modifiers().testFlag(Qt::ShiftModifier);
    if (hit.row->kind == RowKind::Tier) {
        emit picked(hit.row->tier, {hit.selection.step, hit.selection.side, isShifted});
    }
    dragScrolls_ = true;
    if (const std::optional<Boundary> boundary = hit.selection.side ? scene_.selectedBoundary() : std::nullopt) {
        const Seconds offset = times.startOf(boundary->frame) - timeAt(start);
        return
            [=, this, &times](QPointF point) { emit boundaryDragged(times.boundaryNearest(timeAt(point) + offset)); };
    }
    if (hit.selection.step && isShifted) {
        return [=, this, &times, from = times.frameAt(timeAt(start))](QPointF point) {
            emit segmentDragged(times.frameAt(timeAt(point)) - from);
        };
    }
    if (start.x() < TimeScale::kLeftGutter - kGrip) {
        return {};
    }
    const auto scrub = [=, this, &times](QPointF point) { emit scrubbed(times.frameAt(timeAt(point))); };
    scrub(start);
    return scrub;
}

void Timeline::mousePressEvent(QMouseEvent* event) {
    if (drag_) {
        return;
    }
    pressed_ = pointer_ = event->position();
    hasDragged_ = false;
    const Drag drag = beginDrag(*event);
    drag_ = event->button() == Qt::RightButton ? Drag() : drag; // it only picks what the menu is about
}

void Timeline::mouseMoveEvent(QMouseEvent* event) {
    pointer_ = event->position();
    if (!drag_) {
        setCursor(hitAt(pointer_).selection.side ? Qt::SplitHCursor : Qt::ArrowCursor);
        return;
    }
    // A click with a trembling hand must not move anything.
    hasDragged_ |= std::abs(pointer_.x() - pressed_.x()) >= 3;
    if (hasDragged_) {
        drag_(pointer_);
        if (dragScrolls_ && !edgeTimer_.isActive()) {
            edgeTimer_.start(kEdgeScrollMilliseconds);
        }
    }
}

void Timeline::scrollAtEdge() {
    const TimeScale scale = axis_.scale(width());
    const double beyond = pointer_.x() - std::clamp(pointer_.x(), scale.left, scale.left + scale.width);
    if (drag_ && beyond != 0) {
        axis_.scroll(axis_.span() * std::clamp(beyond, -60.0, 60.0) / 3 / scale.width);
        drag_(pointer_);
    }
}

void Timeline::mouseReleaseEvent(QMouseEvent* /*event*/) {
    edgeTimer_.stop();
    if (std::exchange(drag_, {})) {
        emit dragFinished();
    }
}

void Timeline::mouseDoubleClickEvent(QMouseEvent* event) {
    const Hit hit = hitAt(event->position());
    if (hit.mark != nullptr) {
        emit markOpened(Mark(*hit.mark));
    } else if (hit.selection.step && !hit.selection.side) {
        emit segmentOpened();
    } else {
        mousePressEvent(event);
    }
}

void Timeline::wheelEvent(QWheelEvent* event) {
    steerWithWheel(axis_, *event, width());
}

void steerWithWheel(TimeAxis& axis, const QWheelEvent& event, int widgetWidth) {
    const QPointF notches = QPointF(event.angleDelta()) / QWheelEvent::DefaultDeltasPerStep;
    if (event.modifiers().testFlag(Qt::ShiftModifier) || std::abs(notches.x()) > std::abs(notches.y())) {
        axis.scroll(-axis.span() * (notches.x() + notches.y()) / 10);
    } else {
        axis.zoom(std::pow(1.3, notches.y()), axis.scale(widgetWidth).timeAt(event.position().x()));
    }
}

} // namespace warpline
