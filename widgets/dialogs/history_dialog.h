#pragma once

#include "core/session/undo_stacks.h"
#include "widgets/dialogs/list_dialog.h"

namespace warpline {

/// Every edit since the project was made, newest first.
class HistoryDialog : public ListDialog {
    Q_OBJECT

public:
    explicit HistoryDialog(const UndoStacks& history, QWidget* parent = nullptr);

signals:
    void restoreRequested(warpline::EditId entry);
};

} // namespace warpline
