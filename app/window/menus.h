#pragma once

#include "app/window/workbench.h"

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
void addHelpCommands(Workbench& bench, QMenu* menu);

/// Asks for a note's new text, where none removes it. Any other mark is offered for removal.
void openMark(Workbench& bench, const Mark& mark);

} // namespace warpline
