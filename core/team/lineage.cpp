#include "core/team/lineage.h"

#include "core/annotation/apply_edit.h"

namespace warpline {
namespace {

/// For each edit that a copy knows, the place in its own history at which it came.
QHash<EditId, qsizetype> arrivalsIn(const Copy& copy) {
    QHash<EditId, qsizetype> arrivals;
    std::ranges::for_each(copy.own, [&](const HistoryEntry& entry) { arrivals.insert(entry.id, arrivals.size()); });
    for (const HistoryEntry& entry : copy.merged) {
        arrivals.insert(entry.id, arrivals.value(entry.id, arrivals.value(entry.merge)));
    }
    return arrivals;
}

/// The last of a copy's own edits that the other knows.
EditId lastKnown(const Copy& copy, const QHash<EditId, qsizetype>& known) {
    const auto found = std::find_if(copy.own.rbegin(), copy.own.rend(),
                                    [&](const HistoryEntry& entry) { return known.contains(entry.id); });
    return found == copy.own.rend() ? EditId() : found->id;
}

Project stateAfter(const Copy& copy, EditId entry) {
    Project project = copy.project;
    applyEdit(project, copy.store.history().inverseBackTo(entry));
    return project;
}

} // namespace

Copy::Copy(Store& of) : store(of) {
    store.consistently([this] {
        project = store.snapshot();
        own = store.history().entries();
        merged = store.history().mergedEntries();
    });
}

QList<HistoryEntry> Copy::newIn(const Copy& other) const {
    const QHash<EditId, qsizetype> known = arrivalsIn(*this);
    QList<HistoryEntry> entries = other.merged + other.own;
    entries.removeIf([&](const HistoryEntry& entry) { return known.contains(entry.id); });
    return entries;
}

bool Copy::hasSeenWorkOf(const Copy& other) const {
    const QHash<EditId, qsizetype> known = arrivalsIn(*this);
    return std::ranges::any_of(
        other.own, [&](const HistoryEntry& entry) { return entry.isCorrection && known.contains(entry.id); });
}

QString Copy::nameFor(const QList<HistoryEntry>& entries) const {
    QStringList names;
    for (const HistoryEntry& entry : entries) {
        entry.isCorrection && !names.contains(entry.author) ? names.append(entry.author) : void();
    }
    return names.isEmpty() ? QFileInfo(project.path).completeBaseName() : names.join(u", "_s);
}

Project commonBase(const Copy& ours, const Copy& theirs) {
    const QHash<EditId, qsizetype> atOurs = arrivalsIn(ours);
    const EditId ourLast = lastKnown(ours, arrivalsIn(theirs));
    const EditId theirLast = lastKnown(theirs, atOurs);
    // Where each has merged the other, the later state is the one that already holds the earlier.
    if (ourLast && (!theirLast || atOurs.value(theirLast) <= atOurs.value(ourLast))) {
        return stateAfter(ours, ourLast);
    }
    if (theirLast) {
        return stateAfter(theirs, theirLast);
    }
    // A blind copy starts as all that it was given.
    return theirs.project.isBlind && !theirs.own.isEmpty() ? stateAfter(theirs, theirs.own.first().id) : Project();
}

} // namespace warpline
