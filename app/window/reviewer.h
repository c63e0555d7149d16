#pragma once

#include "app/window/desk.h"
#include "core/use_cases/review_queue.h"

namespace warpline {

/// The review loop: which boundary comes next, and what accepting and nudging do.
class Reviewer : public QObject {
    Q_OBJECT

public:
    explicit Reviewer(Desk& desk);

    /// The video that questions are taken from, or none for all.
    VideoId scope() const;
    void setAllVideos(bool allVideos);

    void goTo(const QueueEntry& entry);
    /// To the most useful transition that has not been skipped.
    void next();
    /// Confirms what is selected and goes on. While playing, it starts the next action at the frame on screen.
    void accept();
    /// Moves the selected boundary, or else the playhead. Nudges in quick succession are one edit.
    void nudge(std::int64_t frames);
    /// At the selected or nearest boundary. It then selects the side that is still a guess.
    void toggleGap();
    void selectBoundary(bool forwards);

signals:
    void scopeChanged();

private:
    /// The head of the active tier's queue. Questions come from `only` that video, or else from all.
    QList<QueueEntry> bestQuestions(VideoId only) const;
    void askOneOf(const QList<QueueEntry>& questions);
    void show(const Boundary& boundary);
    void nextWhenSettled();

    Desk& desk_;
    bool allVideos_ = false;
    QSet<StepId> skipped_;
    QTimer nudgeTimer_;
};

} // namespace warpline
