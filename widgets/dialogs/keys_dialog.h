#pragma once

#include "widgets/dialogs/list_dialog.h"

#include <QKeySequence>

namespace warpline {

/// The sheet of all commands and their keys, where keys can also be changed.
class KeysDialog : public ListDialog {
    Q_OBJECT

public:
    /// Each action's data() names its group.
    explicit KeysDialog(const QList<QAction*>& actions, QWidget* parent = nullptr);

signals:
    /// An empty sequence leaves the command with no key.
    void keyChosen(QAction* action, const QKeySequence& key);
    void resetRequested();
};

} // namespace warpline
