#pragma once

#include "core/jobs/worker.h"
#include "core/session/undo_stacks.h"
#include "core/store/store.h"

#include <QTimer>

namespace warpline {

/// An open project, for a thread that must never wait. An edit shows in project() at once, and one writer thread then
/// commits it. If that fails, project() goes back to what the file holds. Changes by other programs arrive by
/// themselves.
class Session : public QObject {
    Q_OBJECT

public:
    /// Emits reloaded() once the project is read, or failed().
    explicit Session(QString path);
    /// Waits for the edits that are still being saved.
    ~Session() override;
    Q_DISABLE_COPY_MOVE(Session)

    const Project& project() const { return project_; }
    const UndoStacks& history() const { return history_; }
    bool isLoaded() const { return isLoaded_; }
    /// Whether the file holds every edit that project() shows.
    bool isSaved() const { return pending_.isEmpty() && !showsFailedEdit_; }

    void apply(Edit edit);
    void undo() { revert(true); }
    void redo() { revert(false); }
    /// Brings back the state just after this entry of the history, as one more edit.
    void restore(EditId entry);

    /// Takes the alignment unless its tier has been changed since. Returns whether it did.
    bool suggest(TierId tier, const Alignment& alignment);

    /// While a video is held, a new model in the file leaves its suggestions as they are. None ends the hold.
    void holdStill(VideoId video) { held_ = video; }
    bool isWithheld(TierId tier) const { return withheld_.contains(tier); }
    /// Takes up the suggestions that were withheld, for the tiers that have not been changed since.
    void catchUp();

    /// Calls `then` once all that project() shows now has gone to the file, and the file has been read again.
    void synchronise(std::function<void()> then = {});

    /// Calls `then` as soon as no edit is waiting to be saved, unless saving one fails.
    void onceSaved(const std::function<void()>& then);
    bool isSaving() const { return !pending_.isEmpty(); }

signals:
    void reloaded();
    void edited(const warpline::Edit& edit);
    void savedChanged();
    void failed(const QString& message);

private:
    void revert(bool isUndo);
    void revertWaiting();
    void saveAlignments();
    void adopt(Project project, const QList<HistoryEntry>& entries);
    void withhold(const Project& previous);
    void show(const Edit& edit);

    /// Runs `work` on the writer. After a failure it says so and reads the file again.
    void onWriter(std::function<void(Store&)> work);
    void readIfChanged(Store& store);

    Project project_;
    UndoStacks history_;
    bool isLoaded_ = false;
    bool showsFailedEdit_ = false;
    int failures_ = 0;
    QList<Edit> pending_;
    QHash<EditId, Edit> recalled_; ///< Edits whose changes are at hand for undo.
    QList<bool> waitingReverts_;
    QSet<TierId> unsavedAlignments_;
    VideoId held_;
    QHash<TierId, Alignment> withheld_;
    QTimer alignmentTimer_;
    QTimer watchTimer_;

    // The writer's own.
    QString path_;
    std::optional<Store> store_;
    std::optional<std::int64_t> seenWrites_;
    Worker writer_{Worker::AtEnd::FinishTasks};
};

} // namespace warpline
