#include "widgets/timeline/heat_plot.h"

#include "widgets/style/theme.h"
#include "widgets/timeline/time_axis.h"

namespace warpline {

void HeatPlot::paintWithoutPlayhead(QPaintDevice& device) {
    QCPPainter painter(&device);
    painter.setMode(QCPPainter::pmVectorized);
    toPainter(&painter, width(), height());
    painter.setFont(font());
    paintScaleOrMessage(painter);
}

void HeatPlot::paintEvent(QPaintEvent* event) {
    QCustomPlot::paintEvent(event);
    QPainter painter(this);
    paintScaleOrMessage(painter);
    const QRect area = axisRect()->rect();
    if (message.isEmpty() && playheadX >= area.left() && playheadX <= area.right() + 1) {
        painter.fillRect(QRectF(std::round(playheadX) - 1, 0, 2, area.bottom()), Accents(palette()).playhead);
    }
}

void HeatPlot::paintScaleOrMessage(QPainter& painter) const {
    if (message.isEmpty()) {
        const QRect area = axisRect()->rect();
        paintScale(painter, QRect(area.right() + 8, area.top(), TimeScale::kRightGutter - 8, area.height()));
    } else {
        painter.fillRect(rect(), palette().base());
        painter.setPen(Accents(palette()).faint);
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, message);
    }
}

/// QCPColorScale sizes itself by its labels, which would put this plot out of line with the timeline.
void HeatPlot::paintScale(QPainter& painter, const QRect& room) const {
    const QRect bar(room.left(), room.top() + fontMetrics().height() + 4, 8,
                    room.height() - fontMetrics().height() - 4);
    QLinearGradient ramp(bar.bottomLeft(), bar.topLeft());
    const QMap<double, QColor> stops = map->gradient().colorStops();
    for (const auto& [place, colour] : stops.asKeyValueRange()) {
        ramp.setColorAt(place, colour);
    }
    painter.fillRect(bar, ramp);
    painter.setPen(Accents(palette()).faint);
    painter.drawText(room, Qt::AlignTop, scaleTitle);
    const QRect beside(bar.topRight() + QPoint(5, 0), room.bottomRight());
    painter.drawText(beside, Qt::AlignTop, QString::number(map->dataRange().upper));
    painter.drawText(beside, Qt::AlignBottom, QString::number(map->dataRange().lower));
}

} // namespace warpline
