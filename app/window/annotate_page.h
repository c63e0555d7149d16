#pragma once

#include "app/window/workbench.h"

#include <QSplitter>

namespace warpline {

class Heatmap;
class PlayerView;
class SideTabs;
class Timeline;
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
    void connectRegions();
    void showScene();
    void showPanels();
    void showContextMenu(QPoint position);

    Workbench& bench_;
    VideoList* videos_;
    PlayerView* player_;
    SideTabs* tabs_;
    Timeline* timeline_;
    Heatmap* heatmap_;
    QSplitter* top_;
    QTimer panelTimer_;
    TierId regionTier_; ///< The one that a region is being drawn for, or none for the video.
};

} // namespace warpline
