#pragma once

#include "core/store/history.h"

namespace warpline {

/// What undo and redo would take back. It follows from the history alone, so it survives a restart.
class UndoStacks {
public:
    void add(const HistoryEntry& entry);

    const QList<HistoryEntry>& entries() const { return entries_; }

    /// The edit whose inverse is the next undo, or the next redo. Null if there is none.
    const HistoryEntry* toUndo() const { return top(undo_); }
    const HistoryEntry* toRedo() const { return top(redo_); }

    /// Whether the entry at `index` was an undo, rather than a change or a redo.
    bool isUndo(qsizetype index) const { return undoes_.contains(index); }

private:
    const HistoryEntry* top(const QList<qsizetype>& stack) const {
        return stack.isEmpty() ? nullptr : &entries_[stack.last()];
    }

    QList<HistoryEntry> entries_;
    QList<qsizetype> undo_;
    QList<qsizetype> redo_;
    QSet<qsizetype> undoes_;
};

} // namespace warpline
