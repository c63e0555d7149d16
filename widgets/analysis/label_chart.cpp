#include "widgets/analysis/label_chart.h"

#include "widgets/analysis/plot_file.h"
#include "widgets/style/plain.h"
#include "widgets/style/theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>

namespace warpline {
namespace {

constexpr int kChartMargin = 12;
constexpr int kWidestName = 170;
constexpr double kTallestRow = 40;
constexpr double kHeadingAngle = -50;

QString nameOrGap(const LabelStyles& styles, LabelId label) {
    return label ? styles[label].name : LabelChart::tr("(gap)");
}

} // namespace

QString LabelChart::Sheet::nameOf(LabelId label) const {
    return nameOrGap(styles, label);
}

LabelChart::LabelChart(Kind kind, QWidget* parent) : QWidget(parent), kind_(std::move(kind)) {
    setAccessibleName(kind_.title);
    offerAsPlot(*this);
    setMouseTracking(true);
}

void LabelChart::setStatistics(const Statistics& statistics, const LabelStyles& styles) {
    statistics_ = statistics;
    styles_ = styles;
    rows_ = statistics.labels;
    if (kind_.isOfConfirmedWork) {
        QSet<LabelId> judged;
        std::for_each(statistics.confusions.keyBegin(), statistics.confusions.keyEnd(),
                      [&](const auto& pair) { judged << pair.first << pair.second; });
        rows_ << LabelId();
        rows_.removeIf([&](LabelId label) { return !judged.contains(label); });
    }
    layOut();
}

void LabelChart::layOut() {
    int widest = 0;
    for (const LabelId label : std::as_const(rows_)) {
        widest =
            std::max(widest, std::min(fontMetrics().horizontalAdvance(nameOrGap(styles_, label)) + 2, kWidestName));
    }
    const int line = fontMetrics().height();
    const int top = kChartMargin + line + (kind_.headsColumnsWithLabels ? widest * 4 / 5 : 0);
    const int left = 2 * kChartMargin + widest;
    const auto count = static_cast<int>(std::max<qsizetype>(rows_.size(), 1));
    setMinimumSize(kind_.headsColumnsWithLabels ? left + (count + 4) * line : 0,
                   top + count * (line + 2) + kChartMargin);
    rowHeight_ = std::clamp(static_cast<double>(height() - top - kChartMargin) / count, line + 2.0,
                            std::max(kTallestRow, line + 2.0));
    area_ = QRectF(left, top, std::max(width() - left - 2 * kChartMargin, 1), rowHeight_ * count);

    Sheet sheet{statistics_, styles_, palette(), area_, rowHeight_, rows_};
    if (!rows_.isEmpty()) {
        kind_.draw(sheet);
    }
    shapes_ = sheet.shapes;
    headings_ = sheet.headings;
    update();
}

bool LabelChart::event(QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::PaletteChange) {
        layOut();
    } else if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const Shape* shape = shapeAt(help->pos());
        QToolTip::showText(help->globalPos(), shape != nullptr ? plainTip(shape->caption) : QString(), this);
        return true;
    }
    return QWidget::event(event);
}

void LabelChart::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    painter.setRenderHint(QPainter::Antialiasing);
    if (rows_.isEmpty()) {
        painter.setPen(Accents(palette()).faint);
        painter.drawText(
            rect(), Qt::AlignCenter | Qt::TextWordWrap,
            kind_.isOfConfirmedWork
                ? tr("Confirm some segments, and this shows how well the model would have done without you.")
                : tr("Align the videos, and this shows their segments."));
        return;
    }
    for (double top = area_.top(); const LabelId label : std::as_const(rows_)) {
        const QRectF name(kChartMargin, std::exchange(top, top + rowHeight_), area_.left() - 2 * kChartMargin,
                          rowHeight_);
        painter.drawText(name, Qt::AlignRight | Qt::AlignVCenter,
                         fontMetrics().elidedText(nameOrGap(styles_, label), Qt::ElideRight, kWidestName));
    }
    paintHeadings(painter);
    for (const Shape& shape : std::as_const(shapes_)) {
        const QRectF bounds = shape.path.boundingRect();
        if (!bounds.intersects(event->rect())) {
            continue;
        }
        const bool isChosen = !shape.places.isEmpty() && shape.caption == chosen_;
        painter.setPen(isChosen ? QPen(palette().text(), 2) : QPen(Qt::NoPen));
        painter.setBrush(shape.colour);
        painter.drawPath(shape.path);
        if (fontMetrics().horizontalAdvance(shape.text) <= bounds.width()) {
            painter.setPen(shape.colour.alpha() > 0 ? inkOn(shape.colour) : palette().text().color());
            painter.drawText(bounds, Qt::AlignCenter, shape.text);
        }
    }
}

void LabelChart::paintHeadings(QPainter& painter) const {
    for (const auto& [x, heading] : headings_) {
        painter.save();
        painter.translate(x, area_.top() - 5);
        if (kind_.headsColumnsWithLabels) {
            painter.rotate(kHeadingAngle);
            painter.drawText(QPointF(0, 3), fontMetrics().elidedText(heading, Qt::ElideRight, kWidestName));
        } else {
            painter.setPen(Accents(palette()).faint);
            painter.drawText(QPointF(-fontMetrics().horizontalAdvance(heading) / 2.0, 0), heading);
        }
        painter.restore();
    }
}

const LabelChart::Shape* LabelChart::shapeAt(QPointF point) const {
    for (const QRectF reach : {QRectF(point, QSizeF(0.1, 0.1)), QRectF(point - QPointF(3, 3), QSizeF(6, 6))}) {
        const auto found = std::ranges::find_if(shapes_.rbegin(), shapes_.rend(), [&](const Shape& shape) {
            return !shape.places.isEmpty() && shape.path.intersects(reach);
        });
        if (found != shapes_.rend()) {
            return &*found;
        }
    }
    return nullptr;
}

void LabelChart::mouseMoveEvent(QMouseEvent* event) {
    setCursor(shapeAt(event->position()) != nullptr ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void LabelChart::mousePressEvent(QMouseEvent* event) {
    if (const Shape* shape = shapeAt(event->position())) {
        chosen_ = shape->caption;
        update();
        emit chosen(shape->caption, shape->places);
    }
}

} // namespace warpline
