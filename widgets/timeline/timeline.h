#pragma once

#include "widgets/timeline/scene.h"
#include "widgets/timeline/time_axis.h"

#include <QPointer>
#include <QTimer>
#include <QWidget>

namespace warpline {

class PreviewServer;

/// The rows of one video on a time axis. It changes nothing itself: it says what the mouse asks for.
class Timeline : public QWidget {
    Q_OBJECT

public:
    static constexpr int kFilmstripHeight = 44;

    explicit Timeline(TimeAxis& axis, QWidget* parent = nullptr);

    void setScene(const Scene& scene);
    void setPreviews(PreviewServer* previews);
    void setPlayhead(Frame frame);

    /// Ignores the pointer until it is pressed again.
    void cancelDrag() { drag_ = {}; }

    /// The middle of a tier's bar at the start of a frame.
    QPoint pointOf(qsizetype tier, Frame frame) const;

signals:
    void scrubbed(warpline::Frame frame);
    void picked(qsizetype tier, const warpline::Selection& selection);
    /// The selected boundary is being dragged to this frame.
    void boundaryDragged(warpline::Frame frame);
    /// The selected segment is being dragged by this many frames in all.
    void segmentDragged(std::int64_t frames);
    void dragFinished();
    void markOpened(const warpline::Mark& mark);
    void segmentOpened();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    enum class RowKind { Overview, Ruler, Filmstrip, Waveform, Tier, Comparison };

    struct Row {
        RowKind kind;
        QRect box;
        QString title;
        qsizetype tier = 0;

        friend bool operator==(const Row&, const Row&) = default;
    };

    struct Hit {
        const Row* row = nullptr;
        Selection selection;
        const Mark* mark = nullptr;
    };

    /// What dragging does until the button is released.
    using Drag = std::function<void(QPointF)>;

    void layOutRows();
    /// With no kinds, everything.
    void redraw(const QList<RowKind>& kinds = {});
    void paintRows();
    void paintRow(QPainter& painter, const Row& row);
    void paintLayer(QPainter& painter, const Row& row);
    Hit hitAt(QPointF point) const;
    QString tipAt(QPointF point) const;
    Drag beginDrag(const QMouseEvent& press);
    void scrollAtEdge();

    TimeAxis& axis_;
    Scene scene_;
    QPointer<PreviewServer> previews_;
    Frame playhead_;
    QList<Row> rows_;
    QPixmap painted_; ///< All but the playhead, which moves far more often than the rest.
    QList<RowKind> staleKinds_;
    bool isAllStale_ = true;

    Drag drag_;
    bool dragScrolls_ = false;
    bool hasDragged_ = false;
    QPointF pressed_;
    QPointF pointer_;
    QTimer edgeTimer_;
};

/// The wheel zooms about the pointer, and scrolls with Shift or sideways. Shared by all views on the axis.
void steerWithWheel(TimeAxis& axis, const QWheelEvent& event, int widgetWidth);

} // namespace warpline
