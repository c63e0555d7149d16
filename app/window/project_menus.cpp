// The commands that concern the project and the window as a whole.

#include "app/window/menus.h"
#include "app/window/settings.h"
#include "core/editing/project_edits.h"
#include "core/use_cases/make_sample.h"
#include "widgets/dialogs/history_dialog.h"
#include "widgets/dialogs/keys_dialog.h"
#include "widgets/dialogs/labels_dialog.h"
#include "widgets/style/plain.h"
#include "widgets/style/theme.h"

#include <QMenu>

namespace warpline {
namespace {

using enum CommandSet::Needs;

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
    QObject::connect(dialog, &LabelsDialog::changed, &desk,
                     [&desk](const Label& label) { desk.edit([&] { return changeLabel(desk.project(), label); }); });
    QObject::connect(dialog, &LabelsDialog::added, &desk,
                     [&desk](const QString& name) { desk.edit([&] { return addLabel(desk.project(), name); }); });
    QObject::connect(dialog, &LabelsDialog::removed, &desk,
                     [&desk](LabelId label) { desk.edit([&] { return removeLabel(desk.project(), label); }); });
    QObject::connect(dialog, &LabelsDialog::searched, &bench.finder, &Finder::find);
    dialog->open();
}

void revert(Desk& desk, bool isUndo) {
    desk.acceptProposal();
    Session& session = *desk.session();
    const HistoryEntry* entry = isUndo ? session.history().toUndo() : session.history().toRedo();
    if (entry == nullptr) {
        isUndo ? session.undo() : session.redo(); // there may be something once those that wait for the file are done
        desk.say(isUndo ? Text::tr("There is nothing to undo.") : Text::tr("There is nothing to redo."));
        return;
    }
    const QString notice = (isUndo ? Text::tr("Undone: %1") : Text::tr("Redone: %1")).arg(entry->description);
    isUndo ? session.undo() : session.redo();
    desk.say(notice);
}

void stepThroughVideos(Desk& desk, qsizetype by) {
    const QList<AnnotatedVideo>& videos = desk.project().videos;
    desk.openVideo(
        videos[std::clamp<qsizetype>(desk.video() - videos.constData() + by, 0, videos.size() - 1)].video.id);
}

void pickVideo(Workbench& bench) {
    QList<Picker::Choice> choices;
    for (const AnnotatedVideo& each : bench.desk.project().videos) {
        choices.append({each.video.name, {}, {}, [&desk = bench.desk, id = each.video.id] { desk.openVideo(id); }});
    }
    new Picker(&bench.window, Text::tr("Go to video"), choices);
}

void askWhatTimesAre(Workbench& bench, const QStringList& paths) {
    const auto choice = [&](const QString& text, TimesAre times) {
        return Picker::Choice{text, {}, {}, [&files = bench.files, paths, times] {
                                  files.addAnnotations({.paths = paths, .times = times});
                              }};
    };
    new Picker(&bench.window, Text::tr("What are their times?"),
               {choice(Text::tr("Exact: take them as they are"), TimesAre::Exact),
                choice(Text::tr("Rough: let Warpline refine them"), TimesAre::Rough),
                choice(Text::tr("Not needed: take only the order of the steps"), TimesAre::Ignored)});
}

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

void addFileCommands(Workbench& bench, QMenu* menu) {
    CommandSet& commands = bench.commands;
    ProjectFiles& files = bench.files;
    const auto addChooser = [&](const char* id, const QString& text, const char* keys, QFileDialog::FileMode mode,
                                const QString& filter, const auto& onChosen) {
        commands.add(id, text, keys,
                     [=, &bench] { chooseFiles(bench, QString(text).remove(u'…'), mode, filter, onChosen); });
    };
    const auto open = [&files](const QStringList& paths) { files.open(paths); };
    const auto add = [&files](const QStringList& paths) { files.add(paths); };

    commands.begin(menu, Nothing);
    addChooser("open-folder", Text::tr("Open a folder…"), "Ctrl+N", QFileDialog::Directory, {}, open);
    addChooser("open-project", Text::tr("Open a project…"), "Ctrl+O", QFileDialog::ExistingFile, projectFilter(), open);
    commands.add("open-sample", Text::tr("Try the synthetic sample"), "",
                 [&files] { files.openSample(defaultSampleFolder()); });
    commands.separate(AProject);
    addChooser("add-files", Text::tr("Add videos or transcripts…"), "Ctrl+I", QFileDialog::ExistingFiles, {}, add);
    addChooser("add-folder", Text::tr("Add a folder…"), "", QFileDialog::Directory, {}, add);
    addChooser("add-annotations", Text::tr("Add timed annotations…"), "", QFileDialog::ExistingFiles, {},
               [&bench](const QStringList& paths) { askWhatTimesAre(bench, paths); });
    addChooser("relink", Text::tr("Find moved videos…"), "", QFileDialog::Directory, {},
               [&files](const QStringList& paths) { files.relink(paths.front()); });
    commands.separate(AVideo);
    commands.add("remove-video", Text::tr("Remove this video from the project"), "",
                 [&desk = bench.desk] { desk.edit([&] { return removeVideo(*desk.video()); }); });
    commands.add("export", Text::tr("Export…"), "Ctrl+E", [&files] { files.askToExport(); });
    commands.separate(AProject);
    commands.add("save-plot", Text::tr("Save a plot as a picture…"), "", [&bench] { pickPlot(bench); });
    commands.add("save", Text::tr("Save"), "Ctrl+S", [&desk = bench.desk] {
        desk.acceptProposal();
        desk.say(Text::tr("There is no need to save: every change is saved as you make it."));
    });
    commands.add("close", Text::tr("Close the project"), "Ctrl+W", [&files] { files.leave([] {}); });
    commands.separate(Nothing);
    commands.add("quit", Text::tr("Quit"), "Ctrl+Q", [&window = bench.window] { window.close(); });
}

void addEditCommands(Workbench& bench, QMenu* menu) {
    CommandSet& commands = bench.commands;
    Desk& desk = bench.desk;
    Finder& finder = bench.finder;
    commands.begin(menu, AProject);
    commands.add("undo", Text::tr("Undo"), "Ctrl+Z", [&desk] { revert(desk, true); });
    commands.add("redo", Text::tr("Redo"), "Ctrl+Shift+Z; Ctrl+Y", [&desk] { revert(desk, false); });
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

void addViewCommands(Workbench& bench, QMenu* menu) {
    CommandSet& commands = bench.commands;
    Desk& desk = bench.desk;
    Comparer& comparer = bench.comparer;
    const auto zoom = [&desk](double factor) {
        desk.axis().zoom(factor, desk.playback().times().startOf(desk.playback().position()));
    };
    const auto compare = [&comparer](const QStringList& paths) { comparer.compareWith(paths.front()); };

    commands.begin(menu, AProject);
    commands.add("page-annotate", Text::tr("Annotate"), "Alt+1", [] {});
    commands.add("page-knowledge", Text::tr("Knowledge"), "Alt+2", [] {});
    commands.add("page-analysis", Text::tr("Analysis"), "Alt+3", [] {});
    commands.separate(AVideo);
    commands.add("next-video", Text::tr("Next video"), "PgDown", [&desk] { stepThroughVideos(desk, 1); });
    commands.add("previous-video", Text::tr("Previous video"), "PgUp", [&desk] { stepThroughVideos(desk, -1); });
    commands.add("go-to-video", Text::tr("Go to video…"), "Ctrl+G", [&bench] { pickVideo(bench); });
    commands.add("tier-above", Text::tr("Tier above"), "Up", [&desk] { desk.select({}, desk.scene().activeTier - 1); });
    commands.add("tier-below", Text::tr("Tier below"), "Down",
                 [&desk] { desk.select({}, desk.scene().activeTier + 1); });
    commands.separate();
    commands.add("zoom-in", Text::tr("Zoom in"), "+; =", [zoom] { zoom(2); });
    commands.add("zoom-out", Text::tr("Zoom out"), "-", [zoom] { zoom(0.5); });
    commands.add("zoom-all", Text::tr("Show the whole video"), "0", [&desk] { desk.axis().showAll(); });
    commands.addToggle("heatmap-costs", Text::tr("Heatmap shows costs, not chances"), "H", [](bool) {});
    commands.separate();
    commands.add("compare-previous", Text::tr("Compare with the previous alignment"), "",
                 [&comparer] { comparer.compareWithPrevious(); });
    commands.add("compare-truth", Text::tr("Compare with a folder of true labels…"), "", [&bench, compare] {
        chooseFiles(bench, Text::tr("Folder of true labels"), QFileDialog::Directory, {}, compare);
    });
    commands.add("compare-project", Text::tr("Compare with another annotator's project…"), "", [&bench, compare] {
        chooseFiles(bench, Text::tr("Another annotator's project"), QFileDialog::ExistingFile, projectFilter(),
                    compare);
    });
    commands.add("compare-nothing", Text::tr("Stop comparing"), "", [&comparer] { comparer.compareWithNothing(); });
    commands.separate(Nothing);
    QAction* dark = commands.addToggle("dark", Text::tr("Dark theme"), "Ctrl+Shift+D", [](bool isDark) {
        applyTheme(isDark ? Theme::Dark : Theme::Light);
        settings().setValue("dark", isDark);
    });
    applyTheme(Theme::Light);
    dark->setChecked(settings().value("dark").toBool());
    addLanguageCommands(bench, menu->addMenu(Text::tr("Language")));
}

void addHelpCommands(Workbench& bench, QMenu* menu) {
    CommandSet& commands = bench.commands;
    commands.begin(menu, Nothing);
    commands.add("palette", Text::tr("Find a command…"), "Ctrl+K; Ctrl+Shift+P", [&bench] { showPalette(bench); });
    commands.add("keys", Text::tr("Keyboard shortcuts…"), "F1", [&bench, &commands] {
        auto* dialog = new KeysDialog(commands.all(), &bench.window);
        QObject::connect(dialog, &KeysDialog::keyChosen, &commands, &CommandSet::assign);
        QObject::connect(dialog, &KeysDialog::resetRequested, &commands, &CommandSet::restoreDefaults);
        dialog->open();
    });
}

} // namespace warpline
