#pragma once

#include "app/window/workbench.h"

#include <QSplitter>

class QTabWidget;

namespace warpline {

class Heatmap;
class PlayerView;
class ReviewPanel;
class Timeline;
class TranscriptPanel;
class VideoList;

/// Lays out the views of the open video, and connects them to the workbench.
class AnnotatePage : public QSplitter {
    Q_OBJECT

public:
    explicit AnnotatePage(Workbench& bench);

    void showPoster(const QImage& poster);
    void saveLayout() const;

private:
    void layOut();
    void connectTimeline();
    void connectPanels();
    void showScene();
    void showPanels();
    void showContextMenu(QPoint position);

    Workbench& bench_;
    VideoList* videos_;
    PlayerView* player_;
    ReviewPanel* review_;
    TranscriptPanel* transcript_;
    QTabWidget* tabs_;
    Timeline* timeline_;
    Heatmap* heatmap_;
    QSplitter* top_;
    QTimer panelTimer_;
};

} // namespace warpline
