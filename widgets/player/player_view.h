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

    QSize minimumSizeHint() const override { return {320, 140}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    bool showsBothSides() const;
    void updateView();
    void paintFrame(QPainter& painter, const QRect& room, const QImage& picture, Frame frame,
                    const QString& caption) const;

    Playback& playback_;
    Scene scene_;
    QString placeholder_;
    QImage poster_;
};

} // namespace warpline
