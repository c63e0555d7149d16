#include "widgets/dialogs/accuracy_dialog.h"

namespace warpline {
namespace {

QList<QStringList> accuracyRows(const Project& project, const QList<LabelAccuracy>& labels) {
    const QHash<LabelId, Label> names = project.labelsById();
    QList<QStringList> rows{{AccuracyDialog::tr("Label"), AccuracyDialog::tr("Steps"), AccuracyDialog::tr("Checked"),
                             AccuracyDialog::tr("Recall"), AccuracyDialog::tr("Boundary error")}};
    for (const LabelAccuracy& label : labels) {
        rows << QStringList{names.value(label.label).name} + label.cells();
    }
    return rows;
}

} // namespace

AccuracyDialog::AccuracyDialog(const Project& project, const ExpectedAccuracy& expected,
                               const QList<LabelAccuracy>& labels, QWidget* parent)
    : TableDialog(
          tr("Accuracy by label"),
          tr("%1 The figures below come from the random spot checks in the review queue. Recall is the share of a step "
             "that was found without help. A few checks give only a rough idea.")
              .arg(expected.summary()),
          accuracyRows(project, labels), parent) {}

} // namespace warpline
