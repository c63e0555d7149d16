#pragma once

#include "app/window/workbench.h"

#include <QSplitter>

class QTabWidget;

namespace warpline {

class CheckPanel;
class Heatmap;
class PlayerView;
class ReviewPanel;
class SuggestionsPanel;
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
    void connectCheck();
    void connectSuggestions();
    void connectRegions();
    void addDisagreements();
    void showScene();
    void showPanels();
    void showContextMenu(QPoint position);

    Workbench& bench_;
    VideoList* videos_;
    PlayerView* player_;
    ReviewPanel* review_;
    TranscriptPanel* transcript_;
    CheckPanel* check_;
    SuggestionsPanel* suggestions_;
    QTabWidget* tabs_;
    Timeline* timeline_;
    Heatmap* heatmap_;
    QSplitter* top_;
    QTimer panelTimer_;
    TierId regionTier_; ///< The one that a region is being drawn for, or none for the video.
};

} // namespace warpline
