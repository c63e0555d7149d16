#include "core/team/lineage.h"

#include "core/annotation/apply_edit.h"
#include "core/team/project_merge.h"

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
    EditId last;
    for (const HistoryEntry& entry : copy.own) {
        last = known.contains(entry.id) ? entry.id : last;
    }
    return last;
}

Project stateAfter(const Copy& copy, EditId entry) {
    Project project = copy.project;
    applyEdit(project, copy.store.history().inverseBackTo(entry));
    return project;
}

/// Whether an edit is in force after the first `count` of its copy's history.
bool standsAfter(const Copy& copy, EditId edit, qsizetype count) {
    bool stands = true;
    for (const HistoryEntry& entry : copy.own.first(count)) {
        if (entry.reverts == edit) {
            edit = entry.id;
            stands = !stands;
        }
    }
    return stands;
}

/// A copy's state after `last`, with the later merges of work that the other copy has too, and without the earlier
/// merges that have been undone since. Otherwise the first would pass for changes by both, and the second for a
/// removal.
Project sharedState(const Copy& copy, EditId last, const QHash<EditId, qsizetype>& knownToOther) {
    Project state = stateAfter(copy, last);
    const auto repeat = [&](EditId from, EditId to) {
        Report ignored;
        applyEdit(state, mergeEdit({stateAfter(copy, from), state, stateAfter(copy, to)}, ignored));
    };
    const QSet<EditId> merges = copy.store.history().merges();
    const qsizetype shared = std::ranges::find(copy.own, last, &HistoryEntry::id) - copy.own.begin() + 1;
    for (qsizetype index = 0; index < copy.own.size(); ++index) {
        const HistoryEntry& entry = copy.own[index];
        if (!merges.contains(entry.id)) {
            continue;
        }
        const bool stands = standsAfter(copy, entry.id, copy.own.size());
        const auto isNewToOther = [&](const HistoryEntry& each) {
            return each.merge == entry.id && !knownToOther.contains(each.id);
        };
        if (index < shared && !stands && standsAfter(copy, entry.id, shared)) {
            repeat(entry.id, entry.parent);
        } else if (index >= shared && stands && std::ranges::none_of(copy.merged, isNewToOther)) {
            repeat(entry.parent, entry.id);
        }
    }
    return state;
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
    return store.hasTrait(other.traitOfBorrowers()) || std::ranges::any_of(other.own, [&](const HistoryEntry& entry) {
               return entry.isCorrection && known.contains(entry.id);
           });
}

QString Copy::traitOfBorrowers() const {
    return u"took from "_s + own.value(0).id.toString();
}

QString Copy::nameFor(const QList<HistoryEntry>& entries) const {
    QStringList names;
    for (const HistoryEntry& entry : entries) {
        if (entry.isCorrection && !names.contains(entry.author)) {
            names.append(entry.author);
        }
    }
    return names.isEmpty() ? QFileInfo(project.path).completeBaseName() : names.join(u", "_s);
}

Project commonBase(const Copy& ours, const Copy& theirs) {
    const QHash<EditId, qsizetype> atOurs = arrivalsIn(ours);
    const QHash<EditId, qsizetype> atTheirs = arrivalsIn(theirs);
    const EditId ourLast = lastKnown(ours, atTheirs);
    const EditId theirLast = lastKnown(theirs, atOurs);
    // Where each has merged the other, the later state is the one that already holds the earlier.
    if (ourLast && (!theirLast || atOurs.value(theirLast) <= atOurs.value(ourLast))) {
        return sharedState(ours, ourLast, atTheirs);
    }
    if (theirLast) {
        return sharedState(theirs, theirLast, atOurs);
    }
    // A blind copy starts as all that it was given.
    return theirs.project.isBlind && !theirs.own.isEmpty() ? stateAfter(theirs, theirs.own.first().id) : Project();
}

} // namespace warpline
