#pragma once

#include "core/store/history.h"

namespace warpline {

/// What one annotator has put in.
struct Contribution {
    QString annotator;
    qsizetype corrections = 0; ///< Changes by hand to steps and marks, confirmations among them.
    Seconds time{};            ///< From each of their edits to the next, unless that is long enough to be a break.
    QDateTime last;
};

/// By name.
QList<Contribution> contributionsIn(QList<HistoryEntry> history);

} // namespace warpline
