#include "core/session/undo_stacks.h"

namespace warpline {

void UndoStacks::add(const HistoryEntry& entry) {
    const auto revertsTop = [&](const HistoryEntry* top) { return top != nullptr && top->id == entry.reverts; };
    if (revertsTop(toUndo())) {
        undo_.removeLast();
        redo_ << entries_.size();
        undoes_ << entries_.size();
    } else {
        redo_.resize(revertsTop(toRedo()) ? redo_.size() - 1 : 0);
        undo_ << entries_.size();
    }
    entries_ << entry;
}

} // namespace warpline
