#include "widgets/dialogs/export_dialog.h"

#include "core/formats/export_format.h"
#include "core/use_cases/status.h"
#include "widgets/style/plain.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace warpline {

ExportDialog::ExportDialog(const Project& project, const ExportRequest& last, QWidget* parent) : QDialog(parent) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Export"));
    setMinimumWidth(560);

    auto* format = new QComboBox;
    format->setAccessibleName(tr("Format"));
    format->setMaxVisibleItems(static_cast<int>(exportFormats().size()));
    for (const ExportFormat& each : exportFormats()) {
        format->addItem(u"%1 (%2)"_s.arg(Text::tr(each.description), each.name), each.name.toString());
    }
    format->setCurrentIndex(std::max(0, format->findData(last.format)));

    auto* tier = new QComboBox;
    tier->setAccessibleName(tr("Tiers"));
    tier->addItem(tr("All that the format can hold"));
    for (const QString& name : project.tierNames()) {
        tier->addItem(name, name);
    }

    auto* folder = new QLineEdit(last.folder);
    folder->setAccessibleName(tr("Folder"));
    auto* browse = new QPushButton(tr("Choose…"));
    browse->setAutoDefault(false);
    connect(browse, &QPushButton::clicked, this, [this, folder] {
        if (const QString chosen = QFileDialog::getExistingDirectory(this, tr("Export"), folder->text());
            !chosen.isEmpty()) {
            folder->setText(chosen);
        }
    });
    auto* place = new QHBoxLayout;
    place->addWidget(folder);
    place->addWidget(browse);

    auto* confirmedOnly = new QCheckBox(tr("Only what a person has confirmed"));
    confirmedOnly->setChecked(last.confirmedOnly);
    auto* withFeatures = new QCheckBox(tr("With features, ready to train on"));
    withFeatures->setChecked(last.withFeatures);
    QLabel* losses = plainLabel();
    losses->setAccessibleName(tr("What will be lost"));
    losses->setWordWrap(true);
    losses->setAlignment(Qt::AlignTop);
    losses->setMinimumHeight(4 * fontMetrics().lineSpacing());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* start = buttons->addButton(tr("Export"), QDialogButtonBox::AcceptRole);

    auto* form = new QFormLayout(this);
    form->setVerticalSpacing(10);
    form->addRow(tr("Format:"), format);
    form->addRow(tr("Tiers:"), tier);
    form->addRow(tr("Folder:"), place);
    form->addRow(QString(), confirmedOnly);
    form->addRow(QString(), withFeatures);
    form->addRow(QString(), hintLabel(tr("So far, %1 of the project is confirmed.").arg(confirmedShare(project))));
    form->addRow(QString(), losses);
    form->addRow(buttons);
    form->setRowVisible(tier, tier->count() > 2);
    start->setDefault(true);
    start->setFocus();

    const auto request = [=] {
        const QString name = format->currentData().toString();
        return ExportRequest{project.resolve(folder->text().isEmpty() ? last.folder : folder->text()),
                             name,
                             tier->currentData().toString(),
                             confirmedOnly->isChecked(),
                             false,
                             name == u"mstcn" && withFeatures->isChecked()};
    };
    const auto follow = [=] {
        const QStringList all = lossesOf(project, request());
        losses->setText(all.isEmpty()
                            ? Text::tr("This format keeps all of these segments, with their status, marks and details.")
                            : all.join(u'\n'));
        form->setRowVisible(withFeatures, request().format == u"mstcn");
    };
    follow();
    connect(format, &QComboBox::currentIndexChanged, this, follow);
    connect(tier, &QComboBox::currentIndexChanged, this, follow);
    connect(confirmedOnly, &QCheckBox::toggled, this, follow);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this, request] {
        accept();
        emit confirmed(request());
    });
}

} // namespace warpline
