// The commands that find other commands.
#include "app/window/menus.h"
#include "widgets/dialogs/keys_dialog.h"
#include "widgets/style/plain.h"

namespace warpline {
namespace {

void showPalette(Workbench& bench) {
    QList<Picker::Choice> choices;
    for (QAction* action : bench.commands.all()) {
        if (action->isEnabled()) {
            choices.append({action->text(), keyOf(action), {}, [action] { action->trigger(); }});
        }
    }
    new Picker(&bench.window, Text::tr("Type a command"), choices);
}

} // namespace

void addHelpCommands(Workbench& bench, QMenu* menu) {
    CommandSet& commands = bench.commands;
    commands.begin(menu, CommandSet::Needs::Nothing);
    commands.add("palette", Text::tr("Find a command…"), "Ctrl+K; Ctrl+Shift+P", [&bench] { showPalette(bench); });
    commands.add("keys", Text::tr("Keyboard shortcuts…"), "F1", [&bench, &commands] {
        auto* dialog = new KeysDialog(commands.all(), &bench.window);
        QObject::connect(dialog, &KeysDialog::keyChosen, &commands, &CommandSet::assign);
        QObject::connect(dialog, &KeysDialog::resetRequested, &commands, &CommandSet::restoreDefaults);
        dialog->open();
    });
}

} // namespace warpline
