#include "widgets/dialogs/details_dialog.h"

#include "widgets/style/plain.h"

#include <QLineEdit>
#include <QTreeWidget>

namespace warpline {

DetailsDialog::DetailsDialog(const QList<Detail>& details, VideoId video, QWidget* parent)
    : ListDialog(tr("Details"), tr("These are exported to BORIS and JSON. Put | between modifiers of different sets."),
                 {tr("Of"), tr("Name"), tr("Value")}, parent) {
    resize(680, 380);
    list->setColumnWidth(0, 250);
    list->setColumnWidth(1, 130);
    list->setFocusPolicy(Qt::NoFocus);
    list->setSelectionMode(QAbstractItemView::NoSelection);
    std::ranges::for_each(details, [this](const Detail& detail) { addRow(detail); });
    list->itemWidget(list->topLevelItem(0), 2)->setFocus();
    addButton(tr("Add a variable…"), [this, video] {
        askText(this, tr("Name of the variable, such as \"weather\":"), {}, [this, video](const QString& name) {
            if (const QString tidy = name.simplified(); !tidy.isEmpty() && !tidy.startsWith(u'_')) {
                addRow({video, Text::tr("This video"), tidy});
            }
        });
    });
}

void DetailsDialog::addRow(const Detail& detail) {
    auto* item = new QTreeWidgetItem(QStringList{detail.ownerName, detail.name});
    list->addTopLevelItem(item);
    auto* value = new QLineEdit(detail.value);
    value->setAccessibleName(detail.name);
    list->setItemWidget(item, 2, value);
    value->setFocus();
    const auto keep = [this, value, detail] {
        if (value->isModified()) {
            value->setModified(false);
            emit changed({detail.owner, {}, detail.name, value->text().trimmed()});
        }
    };
    connect(value, &QLineEdit::editingFinished, this, keep);
    connect(this, &QDialog::finished, value, keep);
}

} // namespace warpline
