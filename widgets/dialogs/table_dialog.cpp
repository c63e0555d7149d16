#include "widgets/dialogs/table_dialog.h"

#include <QHeaderView>
#include <QTreeWidget>

namespace warpline {

TableDialog::TableDialog(const QString& title, const QString& guidance, const QList<QStringList>& rows, QWidget* parent)
    : ListDialog(title, guidance, rows.first(), parent) {
    for (const QStringList& row : rows.sliced(1)) {
        auto* item = new QTreeWidgetItem(row);
        list->addTopLevelItem(item);
        for (int column = 1; column < list->columnCount(); ++column) {
            item->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
            list->headerItem()->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
        }
    }
    list->header()->setStretchLastSection(false);
    list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
}

} // namespace warpline
