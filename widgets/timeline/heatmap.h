#pragma once

#include "core/placing/tier_placer.h"
#include "widgets/timeline/scene.h"
#include "widgets/timeline/time_axis.h"

#include <QWidget>

class QCPColorMap;
class QCPCurve;

namespace warpline {

class HeatPlot;

/// Steps by time: how likely or how costly each step is at each moment, with the chosen path over it.
class Heatmap : public QWidget {
    Q_OBJECT

public:
    explicit Heatmap(TimeAxis& axis, QWidget* parent = nullptr);

    void setScene(const Scene& scene);
    void setHeat(std::shared_ptr<const Heat> heat);
    void setPlayhead(Frame frame);
    void showCosts(bool showsCosts);

    /// Where a step's row crosses a frame, and what hovering there says.
    QPoint pointOf(StepIndex step, Frame frame) const;
    QString tipAt(QPoint point) const;

    QSize minimumSizeHint() const override { return {300, 70}; }

signals:
    /// A person says that this step is at this frame.
    void cellClicked(warpline::StepIndex step, warpline::Frame frame);

protected:
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    struct Cell {
        StepIndex step;
        Frame frame;
    };

    void scheduleRefresh();
    QString whyEmpty() const;
    void refresh();
    void fillMap();
    void labelRows();
    void drawPath();
    std::optional<Cell> cellAt(QPoint point) const;
    /// The heat's row for a frame. Nothing outside what it covers.
    std::optional<std::int64_t> tickAt(Frame frame) const;

    TimeAxis& axis_;
    Scene scene_;
    std::shared_ptr<const Heat> heat_;
    Range<StepIndex> rows_;
    Frame playhead_;
    bool showsCosts_ = false;
    QTimer* refreshTimer_;
    HeatPlot* plot_;
    QCPColorMap* map_;
    QCPCurve* pathEdge_;
    QCPCurve* path_;
};

} // namespace warpline
