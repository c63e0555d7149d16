#pragma once

#include "app/window/workbench.h"

#include <QFileDialog>

namespace warpline {

/// Starts in the project's folder. `AnyFile` asks for one to write.
void chooseFiles(Workbench& bench, const QString& title, QFileDialog::FileMode mode, const QString& filter,
                 const std::function<void(const QStringList&)>& onChosen);

/// The ending follows the chosen filter, and replacing a file is asked about.
void chooseNewFile(Workbench& bench, const QString& title, const QString& suggested, const QStringList& filters,
                   const std::function<void(const QString&)>& onChosen);

QString projectFilter();

} // namespace warpline
