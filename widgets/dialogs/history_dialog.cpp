#include "widgets/dialogs/history_dialog.h"

#include <QPushButton>
#include <QTreeWidget>

namespace warpline {

HistoryDialog::HistoryDialog(const UndoStacks& history, QWidget* parent)
    : ListDialog(tr("History"),
                 tr("Restoring brings back the project as it was just after a change. It can itself be undone."),
                 {tr("Change"), tr("When"), tr("Who")}, parent) {
    const QList<HistoryEntry>& entries = history.entries();
    QList<QTreeWidgetItem*> items;
    for (qsizetype index = entries.size() - 1; index >= 0; --index) {
        const HistoryEntry& entry = entries[index];
        const QString reverted = history.isUndo(index) ? tr("Undo: %1") : tr("Redo: %1");
        auto* item = new QTreeWidgetItem(
            {entry.reverts ? reverted.arg(entry.description) : entry.description, {}, entry.author});
        item->setData(1, Qt::DisplayRole, entry.time.toLocalTime());
        items << item;
    }
    list->addTopLevelItems(items);
    list->setColumnWidth(0, 400);
    list->setColumnWidth(1, 160);

    QPushButton* restore = addButton(tr("Restore this version"), [this, entries] {
        accept();
        emit restoreRequested(entries.at(entries.size() - 1 - currentRow()).id);
    });
    restore->setEnabled(false);
    connect(list, &QTreeWidget::currentItemChanged, this, [this, restore] { restore->setEnabled(currentRow() > 0); });
}

} // namespace warpline
