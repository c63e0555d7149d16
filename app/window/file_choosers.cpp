#include "app/window/file_choosers.h"

namespace warpline {
namespace {

QFileDialog* openChooser(Workbench& bench, const QString& title, QFileDialog::FileMode mode, const QString& filter,
                         const std::function<void(const QStringList&)>& onChosen) {
    auto* dialog = new QFileDialog(&bench.window, title, QFileInfo(bench.desk.project().path).path(), filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(mode);
    dialog->setAcceptMode(mode == QFileDialog::AnyFile ? QFileDialog::AcceptSave : QFileDialog::AcceptOpen);
    // Queued, so that this dialog has gone before the next one opens.
    QObject::connect(dialog, &QFileDialog::filesSelected, &bench.window, onChosen, Qt::QueuedConnection);
    dialog->open();
    return dialog;
}

} // namespace

void chooseFiles(Workbench& bench, const QString& title, QFileDialog::FileMode mode, const QString& filter,
                 const std::function<void(const QStringList&)>& onChosen) {
    openChooser(bench, title, mode, filter, onChosen);
}

void chooseNewFile(Workbench& bench, const QString& title, const QString& suggested, const QStringList& filters,
                   const std::function<void(const QString&)>& onChosen) {
    QFileDialog* dialog = openChooser(bench, title, QFileDialog::AnyFile, filters.join(u";;"_s),
                                      [onChosen](const QStringList& paths) { onChosen(paths.first()); });
    dialog->selectFile(suggested);
    dialog->setDefaultSuffix(QFileInfo(suggested).suffix());
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, [dialog](const QString& filter) {
        dialog->setDefaultSuffix(filter.section(u'.', -1).chopped(1));
    });
}

QString projectFilter() {
    return Text::tr("Warpline projects (*.warpline)");
}

} // namespace warpline
