#pragma once

#include "app/window/coach.h"
#include "core/recognition/clip.h"
#include "widgets/panels/suggestions_panel.h"

namespace warpline {

/// Keeps suggestions for the segment in hand up to date, while they are wanted.
class Suggester : public QObject {
    Q_OBJECT

public:
    Suggester(Desk& desk, Coach& coach);

    JobQueue& jobs() { return jobs_; }

    void setWanted(bool isWanted);
    /// Also downloads the model, which is too large to fetch unasked.
    void tryAgain();
    /// Labels the segment that the suggestions are for.
    void accept(const Action& action);

signals:
    void changed(const warpline::Suggestions& suggestions);

private:
    struct Workshop;

    std::optional<StepIndex> stepInHand() const;
    Clip clipOf(StepIndex step) const;
    void follow();
    void forget();
    void ask(StepIndex step);
    void lookAhead();

    Desk& desk_;
    bool isWanted_ = false;
    bool mayDownload_ = false;
    bool isLeaving_ = false; ///< Whether the job under way is for a project that has been closed.
    std::optional<Clip> answered_;
    Suggestions answer_;
    Suggestions shown_;
    QString trouble_; ///< Why nothing can be suggested until a person tries again.
    Project known_;   ///< As it was when the words were last compared.
    int generation_ = 0;
    std::shared_ptr<Workshop> workshop_;
    JobQueue ahead_;
    JobQueue jobs_;
};

} // namespace warpline
