#pragma once

#include "widgets/player/playback.h"
#include "widgets/timeline/scene.h"

#include <QWidget>

namespace warpline {

/// The picture with its labels over it or, at a selected boundary, the frames on each side.
class PlayerView : public QWidget {
    Q_OBJECT

public:
    explicit PlayerView(Playback& playback, QWidget* parent = nullptr);

    void setScene(const Scene& scene);
    /// What to show while there is no picture.
    void setPlaceholder(const QString& text, const QImage& poster = {});

    /// The next drag on the picture draws a region, unless this is called again with false.
    void setDrawing(bool isDrawing);

    QSize minimumSizeHint() const override { return {320, 140}; }

signals:
    /// In shares of the picture's sides.
    void regionDrawn(QRectF region);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    bool showsBothSides() const;
    void updateView();
    QPointF shareAt(QPointF position) const;
    void paintRegion(QPainter& painter, const QRect& box) const;
    void paintFrame(QPainter& painter, const QRect& room, const QImage& picture, Frame frame,
                    const QString& caption) const;

    Playback& playback_;
    Scene scene_;
    QString placeholder_;
    QImage poster_;
    bool isDrawing_ = false;
    QRectF drawn_; ///< From where the drag began to where it is.
};

} // namespace warpline
