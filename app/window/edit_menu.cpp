// The commands that concern the history and the labels of the whole project.
#include "app/window/menus.h"
#include "core/editing/project_edits.h"
#include "widgets/dialogs/history_dialog.h"
#include "widgets/dialogs/labels_dialog.h"

namespace warpline {
namespace {

void showLabels(Workbench& bench) {
    Desk& desk = bench.desk;
    auto* dialog = new LabelsDialog(&bench.window);
    const auto refresh = [dialog, &desk] { dialog->setProject(desk.project()); };
    refresh();
    QObject::connect(&desk, &Desk::projectChanged, dialog, refresh);
    QObject::connect(&desk, &Desk::noticed, dialog, [dialog, refresh](const QString& text, bool isRefusal) {
        refresh();
        dialog->showProblem(isRefusal ? text : QString());
    });
    QObject::connect(dialog, &LabelsDialog::changed, &desk, [&bench, &desk, dialog](const Label& label) {
        const QAction* rival = bench.labelKeys.rivalOf(label.key);
        if (desk.edit([&] { return changeLabel(desk.project(), label); }) && rival != nullptr) {
            dialog->showProblem(Text::tr("While label keys relabel, %1 stays with the command “%2”. You can change "
                                         "that under Help, Keyboard shortcuts.")
                                    .arg(label.key.toUpper(), rival->text()));
        }
    });
    QObject::connect(dialog, &LabelsDialog::added, &desk,
                     [&desk](const QString& name) { desk.edit([&] { return addLabel(desk.project(), name); }); });
    QObject::connect(dialog, &LabelsDialog::removed, &desk,
                     [&desk](LabelId label) { desk.edit([&] { return removeLabel(desk.project(), label); }); });
    QObject::connect(dialog, &LabelsDialog::searched, &bench.finder, &Finder::find);
    dialog->open();
}

} // namespace

void addEditCommands(Workbench& bench, QMenu* menu) {
    CommandSet& commands = bench.commands;
    Desk& desk = bench.desk;
    Finder& finder = bench.finder;
    commands.begin(menu, CommandSet::Needs::AProject);
    commands.add("undo", Text::tr("Undo"), "Ctrl+Z", [&desk] { desk.undo(); });
    commands.add("redo", Text::tr("Redo"), "Ctrl+Shift+Z; Ctrl+Y", [&desk] { desk.redo(); });
    commands.add("history", Text::tr("History…"), "Ctrl+H", [&bench, &desk] {
        desk.acceptProposal();
        auto* dialog = new HistoryDialog(desk.session()->history(), &bench.window);
        QObject::connect(dialog, &HistoryDialog::restoreRequested, desk.session(), &Session::restore);
        dialog->open();
    });
    commands.separate();
    commands.add("labels", Text::tr("Labels…"), "Ctrl+B", [&bench] { showLabels(bench); });
    commands.add("find", Text::tr("Find a label…"), "Ctrl+F", [&bench] {
        new Picker(&bench.window, Text::tr("Find a label"),
                   bench.labelKeys.choices([&bench](const Label& label) { bench.finder.find(label.id); }));
    });
    commands.add("find-notes", Text::tr("Find notes and flags"), "Ctrl+Shift+F", [&finder] { finder.find({}); });
    commands.add("find-next", Text::tr("Find next"), "F3", [&finder] { finder.findAgain(true); });
    commands.add("find-previous", Text::tr("Find previous"), "Shift+F3", [&finder] { finder.findAgain(false); });
}

} // namespace warpline
