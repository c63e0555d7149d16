#include "core/common/text.h"
#include "core/editing/transcript_edits.h"
#include "widgets/timeline/layers.h"

#include <algorithm>
#include <cmath>

namespace warpline {
namespace {

constexpr double kLeastWidthForDetail = 5;

/// Calls `paint` for the visible items with their span in pixels. Of those within one pixel, it takes the first only.
template <class Item, class Paint>
void forEachVisible(const QList<Item>& items, const TimeScale& scale, Paint paint) {
    const auto firstAfter = [&](auto from, double x) {
        const Frame frame = scale.frameAt(x);
        return std::partition_point(from, items.end(), [frame](const Item& item) { return item.frames.end <= frame; });
    };
    const double limit = scale.left + scale.width;
    for (auto item = firstAfter(items.begin(), scale.left); item != items.end();) {
        const double left = std::round(std::max(scale.x(item->frames.start), scale.left - 10));
        if (left > limit) {
            break;
        }
        const double right = std::max(left + 1, std::round(std::min(scale.x(item->frames.end), limit + 10)));
        if (item->frames.empty()) {
            ++item;
            continue;
        }
        paint(*item, left, right);
        item = right - left > 1 ? item + 1 : firstAfter(item + 1, right);
    }
}

/// Confirmed bars are solid, and suggested ones pale inside an outline.
void paintBar(const Canvas& canvas, const QRectF& box, const QColor& colour, bool isSolid, const QString& text) {
    QPainter& painter = canvas.painter;
    const QColor fill = isSolid ? colour : mixed(canvas.palette.base().color(), colour, 0.38);
    if (box.width() < kLeastWidthForDetail) {
        painter.fillRect(box, isSolid ? colour : mixed(fill, colour, 0.4));
        return;
    }
    const QRectF bar = box.adjusted(0, 0, -1, 0);
    painter.fillRect(bar, colour);
    painter.fillRect(bar.adjusted(1, 1, -1, -3), fill);
    const QRectF room = bar.intersected(canvas.row).adjusted(4, 0, -2, -2);
    if (room.width() < 14) {
        return;
    }
    // Two lines keep both the verb and the noun in a narrow bar.
    const QFontMetrics metrics = painter.fontMetrics();
    const auto fitted = [&](const QString& line) {
        return metrics.elidedText(line, Qt::ElideRight, static_cast<int>(room.width()));
    };
    QString shown = fitted(text);
    const qsizetype space = QString(text).replace(u'_', u' ').indexOf(u' ', 2);
    if (shown != text && space > 0 && room.height() >= 2 * metrics.height()) {
        shown = fitted(text.left(space)) + u'\n' + fitted(text.mid(space + 1));
    }
    painter.setPen(inkOn(fill));
    painter.drawText(room, Qt::AlignVCenter, shown);
}

void paintPin(const Canvas& canvas, double x, double tip, const QColor& colour, double size = 4.5) {
    canvas.painter.setPen(Qt::NoPen);
    canvas.painter.setBrush(colour);
    canvas.painter.setRenderHint(QPainter::Antialiasing);
    canvas.painter.drawPolygon(QPolygonF({{x - size, tip - 1.7 * size}, {x + size, tip - 1.7 * size}, {x, tip}}));
    canvas.painter.setRenderHint(QPainter::Antialiasing, false);
}

/// A whisker whose reach on each side is the time expected on the wrong side of the boundary.
void paintDoubt(const Canvas& canvas, double x, double y, Seconds doubt) {
    const double reach = std::min(canvas.scale.x(canvas.scale.start + doubt) - canvas.scale.left, 120.0);
    if (reach >= 2) {
        canvas.painter.fillRect(QRectF(x - reach, y - 1, 2 * reach, 2), canvas.accents.doubt);
        canvas.painter.fillRect(QRectF(x - reach, y - 3, 1, 6), canvas.accents.doubt);
        canvas.painter.fillRect(QRectF(x + reach - 1, y - 3, 1, 6), canvas.accents.doubt);
    }
}

void paintPinsAndDoubt(const Canvas& canvas, const ShownTier& tier, const Segment& segment, const QRectF& box) {
    const Step& step = tier.step(segment.step);
    const Suggestion suggestion = tier.annotation.alignment.steps.value(step.id);
    const QColor ink = canvas.palette.text().color();
    if (step.start) {
        paintPin(canvas, box.left() - 0.5, box.top(), ink);
    } else {
        paintDoubt(canvas, box.left(), box.top() - 5, tier.video.timeOf(suggestion.doubtBefore));
    }
    if (step.end) {
        paintPin(canvas, box.right() - 0.5, box.top(), ink);
    } else if (segment.step + 1 == tier.end()) {
        paintDoubt(canvas, box.right(), box.top() - 5, tier.video.timeOf(suggestion.doubtAfter));
    }
    if (step.isConfirmed()) {
        return;
    }
    for (const std::optional<Frame>& inside : {step.firstInside, step.lastInside}) {
        if (inside) {
            paintPin(canvas, (canvas.scale.x(*inside) + canvas.scale.x(*inside + 1)) / 2, box.top() + 6, ink, 3.5);
        }
    }
    if (step.hint) {
        canvas.painter.setPen(canvas.accents.faint);
        canvas.painter.setBrush(Qt::NoBrush);
        canvas.painter.drawEllipse(QPointF(canvas.scale.x(*step.hint), box.top() - 6), 3, 3);
    }
}

void paintMarks(const Canvas& canvas, const Scene& scene, const QList<Mark>& marks) {
    const auto& [painter, scale, row, palette, accents] = canvas;
    const FrameRange visible = scale.frames();
    for (auto mark = std::ranges::lower_bound(marks, visible.start, {}, &Mark::start);
         mark != marks.end() && mark->start < visible.end;) {
        const double x = std::round(scale.x(mark->start));
        const double y = row.top() + 1;
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(palette.text().color());
        if (mark->kind == MarkKind::Event) {
            painter.setBrush(scene.labels[mark->label].colour);
            painter.drawPolygon(QPolygonF({{x, y}, {x + 5, y + 6}, {x, y + 12}, {x - 5, y + 6}}));
        } else if (mark->kind == MarkKind::Flag) {
            painter.setBrush(accents.playhead);
            painter.drawPolygon(QPolygonF({{x, y + 13}, {x, y}, {x + 10, y + 4}, {x, y + 8}}));
        } else {
            painter.setBrush(accents.doubt);
            painter.drawPolygon(QPolygonF({{x, y + 13}, {x, y}, {x + 11, y}, {x + 11, y + 9}, {x + 4, y + 9}}));
        }
        painter.setRenderHint(QPainter::Antialiasing, false);
        mark = std::ranges::lower_bound(mark + 1, marks.end(), scale.frameAt(x + 4), {}, &Mark::start);
    }
}

void paintFocus(const Canvas& canvas, const Scene& scene, const QRectF& bars) {
    const auto& [painter, scale, row, palette, accents] = canvas;
    const auto clamped = [&](Frame frame) {
        return std::round(std::clamp(scale.x(frame), scale.left - 10, scale.left + scale.width + 10));
    };
    for (const auto& [from, to] : scene.moves) {
        if (const double length = clamped(to) - clamped(from); std::abs(length) >= 2) {
            const double y = bars.bottom() + 4;
            const double back = clamped(to) - std::copysign(std::min(5.0, std::abs(length)), length);
            painter.fillRect(QRectF(clamped(from), y - 1, length, 2).normalized(), accents.moved);
            painter.setPen(Qt::NoPen);
            painter.setBrush(accents.moved);
            painter.drawPolygon(QPolygonF({{clamped(to), y}, {back, y - 4}, {back, y + 4}}));
        }
    }
    if (const std::optional<Boundary> boundary = scene.selectedBoundary()) {
        painter.fillRect(QRectF(clamped(boundary->frame) - 3, bars.top() - 2, 6, bars.height() + 4), palette.text());
    } else if (const std::optional<StepIndex> step = scene.selectedStep()) {
        const FrameRange frames = scene.tier()->frames(*step);
        painter.setPen(QPen(palette.text(), 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(
            QRectF(QPointF(clamped(frames.start), bars.top()), QPointF(clamped(frames.end) - 1, bars.bottom())));
    }
    if (scene.conflict) {
        painter.fillRect(QRectF(clamped(*scene.conflict) - 2, bars.top(), 3, bars.height()), accents.conflict);
        paintPin(canvas, clamped(*scene.conflict) - 0.5, bars.top() + 1, accents.conflict, 8);
    }
}

} // namespace

void paintOverview(const Canvas& canvas, const Scene& scene, const TimeScale& visible) {
    const auto& [painter, scale, row, palette, accents] = canvas;
    painter.fillRect(row, accents.rule);
    forEachVisible(scene.tier()->segments, scale, [&](const Segment& segment, double left, double right) {
        const double inset = segment.confirmed ? 0 : 3;
        canvas.painter.fillRect(QRectF(left, canvas.row.top() + inset, right - left, canvas.row.height() - 2 * inset),
                                scene.labels[segment.label].colour);
    });
    const QRectF window(QPointF(scale.x(visible.start), row.top()), QPointF(scale.x(visible.end), row.bottom()));
    QColor veil = palette.base().color();
    veil.setAlpha(150);
    painter.fillRect(QRectF(row.topLeft(), window.bottomLeft()), veil);
    painter.fillRect(QRectF(window.topRight(), row.bottomRight()), veil);
    if (window.width() < row.width() - 1) {
        painter.setPen(QPen(palette.text(), 1));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(window.adjusted(-1, 0, 0, -1));
    }
}

void paintTier(const Canvas& canvas, const Scene& scene, qsizetype tier) {
    const ShownTier& shown = scene.tiers[tier];
    const QRectF bars = canvas.row.adjusted(0, kTierStripHeight, 0, -8);
    canvas.painter.fillRect(bars, canvas.palette.alternateBase());
    if (shown.segments.isEmpty()) {
        canvas.painter.setPen(canvas.accents.faint);
        canvas.painter.drawText(bars, Qt::AlignCenter,
                                Text::tr("No steps yet. Type or paste them under Transcript, or code by hand."));
    }
    const std::optional<StepIndex> running = runningStep(shown);
    forEachVisible(shown.segments, canvas.scale, [&](const Segment& segment, double left, double right) {
        const QRectF box(left, bars.top(), right - left, bars.height());
        const LabelStyle& style = scene.labels[segment.label];
        const QString name = shown.step(segment.step).optional && !segment.confirmed ? style.name + u'?' : style.name;
        paintBar(canvas, box, style.colour, segment.confirmed,
                 segment.step == running ? Text::tr("%1 (running)").arg(name) : name);
        if (box.width() >= kLeastWidthForDetail) {
            paintPinsAndDoubt(canvas, shown, segment, box);
        }
    });
    paintMarks(canvas, scene, shown.annotation.marks);
    if (tier == scene.activeTier) {
        paintFocus(canvas, scene, bars);
    }
}

void paintComparison(const Canvas& canvas, const Scene& scene) {
    canvas.painter.fillRect(canvas.row, canvas.palette.alternateBase());
    QHash<QString, QColor> colours;
    forEachVisible(scene.comparison.runs, canvas.scale, [&](const Comparison::Run& run, double left, double right) {
        if (!colours.contains(run.label)) {
            colours.insert(run.label, scene.labels.colourOf(run.label));
        }
        paintBar(canvas, {left, canvas.row.top(), right - left, canvas.row.height()}, colours.value(run.label), true,
                 run.label);
    });
}

} // namespace warpline
