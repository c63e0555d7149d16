#pragma once

#include "core/review/suspicion.h"

#include <QWidget>

class QLabel;
class QTreeWidget;

namespace warpline {

/// Steps that seem not to fit their video, each with a button that fixes it.
class CheckPanel : public QWidget {
    Q_OBJECT

public:
    explicit CheckPanel(QWidget* parent = nullptr);

    void setSuspicions(const Project& project, const QList<Suspicion>& suspicions);

signals:
    void chosen(const warpline::Suspicion& suspicion);
    void fixRequested(const warpline::Suspicion& suspicion);

private:
    QLabel* guide_;
    QTreeWidget* list_;
    QList<Suspicion> suspicions_;
};

} // namespace warpline
