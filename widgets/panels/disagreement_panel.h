#pragma once

#include "core/team/disputes.h"

#include <QWidget>

class QLabel;
class QListWidget;
class QTreeWidget;

namespace warpline {

/// Where two annotators differ, with both versions of the chosen place side by side.
class DisagreementPanel : public QWidget {
    Q_OBJECT

public:
    DisagreementPanel(QAction* keepOurs, QAction* takeTheirs, QWidget* parent = nullptr);

    void setDisagreements(const Project& project, const QList<Disagreement>& all, qsizetype current);

signals:
    void chosen(qsizetype index);
    void frameChosen(warpline::Frame frame);

private:
    QLabel* theirName_;
    QListWidget* ours_;
    QListWidget* theirs_;
    QTreeWidget* list_;
};

} // namespace warpline
