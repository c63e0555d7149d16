#include "widgets/dialogs/accuracy_dialog.h"

#include <QHeaderView>
#include <QTreeWidget>

namespace warpline {

AccuracyDialog::AccuracyDialog(const Project& project, const ExpectedAccuracy& expected,
                               const QList<LabelAccuracy>& labels, QWidget* parent)
    : ListDialog(
          tr("Accuracy by label"),
          tr("%1 The figures below come from the random spot checks in the review queue. Recall is the share of a step "
             "that was found without help. A few checks give only a rough idea.")
              .arg(expected.summary()),
          {tr("Label"), tr("Steps"), tr("Checked"), tr("Recall"), tr("Boundary error")}, parent) {
    const QHash<LabelId, Label> names = project.labelsById();
    for (const LabelAccuracy& label : labels) {
        auto* item = new QTreeWidgetItem(QStringList{names.value(label.label).name} + label.cells());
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
