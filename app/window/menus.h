#pragma once

#include "app/window/workbench.h"

#include <QFileDialog>

class QMenu;

/// Each of these fills one menu with its commands.
namespace warpline {

void addFileCommands(Workbench& bench, QMenu* menu);
void addEditCommands(Workbench& bench, QMenu* menu);
void addPlayCommands(Workbench& bench, QMenu* menu);
void addCorrectCommands(Workbench& bench, QMenu* menu);
void addTranscriptCommands(Workbench& bench, QMenu* menu);
void addLearnCommands(Workbench& bench, QMenu* menu);
void addTeamCommands(Workbench& bench, QMenu* menu);
void addCacheCommands(Workbench& bench, QMenu* menu);
void addViewCommands(Workbench& bench, QMenu* menu);
void addLanguageCommands(Workbench& bench, QMenu* menu);
void addHelpCommands(Workbench& bench, QMenu* menu);

/// Starts in the project's folder. `AnyFile` asks for one to write.
void chooseFiles(Workbench& bench, const QString& title, QFileDialog::FileMode mode, const QString& filter,
                 const std::function<void(const QStringList&)>& onChosen);

/// The ending follows the chosen filter, and replacing a file is asked about.
void chooseNewFile(Workbench& bench, const QString& title, const QString& suggested, const QStringList& filters,
                   const std::function<void(const QString&)>& onChosen);

QString projectFilter();

/// Asks which plot on screen to save, and where.
void pickPlot(Workbench& bench);

/// Asks for a note's new text, where none removes it. Any other mark is offered for removal.
void openMark(Workbench& bench, const Mark& mark);

} // namespace warpline
