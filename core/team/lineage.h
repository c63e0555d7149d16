#pragma once

#include "core/store/store.h"

namespace warpline {

/// One copy of a project, as it is and as it came to be.
struct Copy {
    explicit Copy(Store& of);

    Store& store;
    Project project;
    QList<HistoryEntry> own;
    QList<HistoryEntry> merged;

    /// The edits of `other` that have not reached this copy by any way.
    QList<HistoryEntry> newIn(const Copy& other) const;
    /// Whether any correction made in `other` has been merged or taken into this copy.
    bool hasSeenWorkOf(const Copy& other) const;
    /// What a copy has as a trait once it has taken some of this one's work with no merge.
    QString traitOfBorrowers() const;
    /// Those who made these edits, or else the file's name.
    QString nameFor(const QList<HistoryEntry>& entries) const;
};

/// The last state that both copies know. It is empty for projects that were never one.
Project commonBase(const Copy& ours, const Copy& theirs);

} // namespace warpline
