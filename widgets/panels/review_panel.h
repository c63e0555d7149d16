#pragma once

#include "core/use_cases/review_queue.h"
#include "widgets/timeline/scene.h"

#include <QWidget>

class QLabel;
class QTreeWidget;

namespace warpline {

/// The transition under review, and those that wait, most doubtful first.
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

    /// `queue` is the head of the `open` transitions.
    void setQueue(const Scene& scene, const Project& project, const QList<QueueEntry>& queue, qsizetype open);

signals:
    void chosen(const warpline::QueueEntry& entry);

private:
    void describeSelection(const Scene& scene, qsizetype open);

    Actions actions_;
    QLabel* title_;
    QLabel* guide_;
    QTreeWidget* list_;
    QList<QueueEntry> queue_;
};

} // namespace warpline
