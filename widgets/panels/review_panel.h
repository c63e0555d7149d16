#pragma once

#include "core/use_cases/review_queue.h"
#include "widgets/timeline/scene.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QTreeWidget;

namespace warpline {

/// The transition under review, and those that wait, the most useful first.
class ReviewPanel : public QWidget {
    Q_OBJECT

public:
    struct Actions {
        QAction* accept;
        QAction* skip;
        QAction* earlier;
        QAction* later;
        QAction* gap;
        QAction* playAround;
        QAction* allVideos;
    };

    explicit ReviewPanel(const Actions& actions, QWidget* parent = nullptr);

    void setQueue(const Scene& scene, const Project& project, const ReviewQueue& head);
    /// Null withdraws the suggestion.
    void suggestTypicalVideo(const Scene& scene, const AnnotatedVideo* typical);

signals:
    void videoChosen(warpline::VideoId video);
    void chosen(const warpline::QueueEntry& entry);

private:
    void describeSelection(const Scene& scene, qsizetype open);

    Actions actions_;
    QLabel* title_;
    QLabel* guide_;
    QPushButton* typical_;
    VideoId typicalVideo_;
    QTreeWidget* list_;
    QList<QueueEntry> queue_;
};

} // namespace warpline
