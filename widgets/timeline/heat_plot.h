#pragma once

#include <qcustomplot.h>

namespace warpline {

/// The heatmap's plot. It draws what changes often over its buffer, which spares a replot.
class HeatPlot : public QCustomPlot {
public:
    using QCustomPlot::QCustomPlot;

    void paintWithoutPlayhead(QPaintDevice& device);

    double playheadX = -1;
    QString message; ///< If there is one, it shows instead of the plot.
    QString scaleTitle;
    const QCPColorMap* map = nullptr;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintScaleOrMessage(QPainter& painter) const;
    void paintScale(QPainter& painter, const QRect& room) const;
};

} // namespace warpline
