#pragma once

#include "app/window/media_loader.h"
#include "core/editing/corrections.h"
#include "core/editing/transcript_edits.h"
#include "core/jobs/job_queue.h"
#include "core/session/realigner.h"
#include "widgets/timeline/scene.h"

namespace warpline {

/// What is open, selected and under way in one window. Commands change it, and views follow its signals.
class Desk : public QObject {
    Q_OBJECT

public:
    Desk();

    void openProject(const QString& path);
    void closeProject();
    /// Runs `leave` once all edits are saved. If one cannot be, the project stays open to show why.
    void beforeLeaving(const std::function<void()>& leave);
    void openVideo(VideoId id);
    /// Opens its video and makes it the active tier, with nothing selected. Returns whether it is still there.
    bool openTier(TierId id);

    /// Null with no project open.
    Session* session() const { return session_ && session_->isLoaded() ? session_.get() : nullptr; }
    const Project& project() const;
    const AnnotatedVideo* video() const { return project().find(video_); }
    const Scene& scene() const { return scene_; }
    const ShownTier* tier() const { return scene_.tier(); }
    /// Empty with no video open.
    QString tierName() const { return tier() != nullptr ? tier()->annotation.tier.name : QString(); }
    bool isSettled() const { return !realigner_ || realigner_->isSettled(); }

    Playback& playback() { return playback_; }
    TimeAxis& axis() { return axis_; }
    const MediaLoader& media() const { return media_; }

    /// Selecting a boundary also takes the playhead there.
    void select(const Selection& selection, std::optional<qsizetype> tier = {});
    /// Selects a step, and takes the playhead and the view to its start.
    void visit(StepIndex step);
    /// Opens a tier, if it is still there, and takes the playhead and the view to a frame.
    void goTo(TierId id, StepId step, Frame frame);
    /// Moves the playhead, which lets go of a selected boundary.
    void seek(Frame frame);
    /// The selected step, or else the one at the playhead. Throws a Failure if there is neither.
    StepIndex targetStep() const;
    /// The selected boundary, or else the one nearest to the playhead. Throws a Failure if there is none.
    Boundary targetBoundary() const;

    /// Runs `action`, and shows its Failure if it has one. Returns whether it succeeded.
    bool attempt(const std::function<void()>& action);

    /// Runs `work` on a store of the open project, and then what it returns here, unless the project has been left.
    void runOnStore(JobQueue& queue, const std::function<std::function<void()>(Store&, const Job&)>& work) const;

    /// These make the edit that `make` returns, or say why not. They return whether it was made.
    bool edit(const std::function<Edit()>& make);
    bool correct(const std::function<Edit(const Corrections&)>& make);
    bool rewrite(const std::function<Edit(const TranscriptEdits&)>& make);

    void undo();
    void redo();

    /// Shows a correction without making it, in place of any shown before. A drag is one edit this way.
    /// It is made against the tier as it was when the first was shown.
    void propose(const std::function<Edit(const Corrections&, const ShownTier&)>& make);
    void moveSelectedBoundary(Frame frame);
    void acceptProposal();
    void dropProposal();
    bool isProposing() const { return proposal_.has_value(); }

    void setComparison(const Comparison& comparison);
    /// The active tier as it was before its last correction or fit.
    const ShownTier& previous() const { return previous_; }

    void say(const QString& text) { emit noticed(text, false); }

signals:
    /// Another project has been opened, or none is open now.
    void projectOpened();
    void projectChanged();
    void edited(const warpline::Edit& edit);
    void videoOpened();
    /// goTo() has something to show, whichever page is on screen.
    void wentTo();
    void sceneChanged();
    void explained(std::shared_ptr<const warpline::Heat> heat);
    void noticed(const QString& text, bool isRefusal);
    void failed(const QString& message);
    void savedChanged();
    void needsFit();

private:
    void refuse(const Failure& failure);
    void commit(Edit edit);
    void revert(void (Session::*how)(), const QString& ifNothing);
    void keepAVideoOpen();
    void takeReload();
    void takeEdit(const Edit& edit);
    void takeRealignment(TierId realigned);
    void revealReverted(const Edit& edit);
    void rebuildScene();
    void showScene();
    void watchVisible();

    std::unique_ptr<Session> session_;
    std::unique_ptr<Realigner> realigner_;
    VideoId video_;
    Scene scene_;
    QList<ShownTier> tiers_; ///< Without the proposal.
    QList<Label> styledLabels_;
    ShownTier previous_;
    std::optional<Edit> proposal_;
    Playback playback_;
    TimeAxis axis_;
    MediaLoader media_{playback_, axis_};
};

} // namespace warpline
