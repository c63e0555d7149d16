#include "core/report/contributions.h"

#include <QMap>

namespace warpline {

QList<Contribution> contributionsIn(QList<HistoryEntry> history) {
    constexpr std::chrono::minutes kShortestBreak{2};
    std::ranges::stable_sort(history, {}, &HistoryEntry::time);
    QMap<QString, Contribution> all;
    for (const HistoryEntry& entry : std::as_const(history)) {
        Contribution& own = all[entry.author];
        const std::chrono::milliseconds pause(own.last.msecsTo(entry.time));
        own.annotator = entry.author;
        own.corrections += entry.isCorrection ? 1 : 0;
        own.time += pause < kShortestBreak ? Seconds(pause) : Seconds(0);
        own.last = entry.time;
    }
    return all.values();
}

} // namespace warpline
