#pragma once

#include "app/window/project_files.h"
#include "core/team/disputes.h"

namespace warpline {

/// The window's side of teamwork: it merges and compares copies, and leads through what is left to decide.
class Mediator : public QObject {
    Q_OBJECT

public:
    Mediator(Desk& desk, ProjectFiles& files, QWidget& window);

    void merge(const QStringList& copies);
    /// Shows the figures, and adds the differences to the disagreements without storing them.
    void compare(const QStringList& copies);
    /// Opens this person's blind copy, which is made if there is none.
    void workBlind();
    /// The copies of the last comparison, unless they have been merged since.
    const QStringList& compared() const { return compared_; }

    const QList<Disagreement>& disagreements() const { return disagreements_; }
    qsizetype current() const { return current_; }
    void visit(qsizetype index);
    /// Nothing is decided unseen, so if the current one is not on screen this only goes there.
    void decide(bool takesTheirs);
    void decideVideo(bool takesTheirs);

signals:
    void changed();
    void visited();

private:
    void refresh();
    void settle(const QList<Dispute>& disputes, bool takesTheirs);

    Desk& desk_;
    ProjectFiles& files_;
    QWidget& window_;
    QStringList compared_;
    QList<Dispute> unstored_;
    QList<Disagreement> disagreements_;
    qsizetype current_ = 0;
    DisputeId shown_;
};

} // namespace warpline
