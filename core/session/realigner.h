#pragma once

#include "core/session/placer_shelf.h"
#include "core/session/session.h"

namespace warpline {

/// Keeps the open video's alignment up to date with its corrections, on a thread of its own so that neither saving
/// nor fitting can delay it. The neighbourhood of the latest correction comes first, and the rest follows.
class Realigner : public QObject {
    Q_OBJECT

public:
    explicit Realigner(Session& session);

    void follow(VideoId video);

    /// Asks for explained() on these frames of a tier, now and after each change to it.
    void watch(TierId tier, FrameRange frames);

    /// Whether all that can be re-aligned has been.
    bool isSettled() const { return !isWorking_ && !shelf_.isLoading(); }

signals:
    /// The session's project holds a new alignment of this tier.
    void realigned(warpline::TierId tier);
    /// Null if there is no model, or too many steps to show.
    void explained(std::shared_ptr<const warpline::Heat> heat);
    /// The tier has steps that only a fit can place.
    void needsFit();

private:
    struct Backlog {
        QSet<StepId> unsettled;
        StepId focus;
        int passes = 0;
    };

    void noteEdit(const Edit& edit);
    void noteStaleTiers();
    void noteNewPlacer(TierId tier);
    void unsettleAll(const Annotation& annotation);
    void proceed();
    void settle(TierId tier);
    void explain();
    /// Runs `work` on the worker with the tier's placer, which is null without a model, and then what it returns here.
    void withPlacer(TierId tier, std::function<std::function<void()>(const TierPlacer*, const ShownTier&)> work);

    Session& session_;
    VideoId video_;
    QHash<TierId, Backlog> backlogs_;
    QSet<TierId> placedHere_; ///< With the placer that they have now.
    TierId watchedTier_;
    FrameRange watchedFrames_;
    bool explanationIsStale_ = false;
    bool isWorking_ = false;
    PlacerShelf shelf_;
    Worker worker_;
};

} // namespace warpline
