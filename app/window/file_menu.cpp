// The commands that open projects, and take files in and out.
#include "app/window/file_choosers.h"
#include "app/window/menus.h"
#include "core/common/files.h"
#include "core/editing/project_edits.h"
#include "core/formats/export_folder.h"
#include "core/use_cases/make_sample.h"
#include "widgets/analysis/plot_file.h"

namespace warpline {
namespace {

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

void savePlot(Workbench& bench, QWidget* plot, const QString& path) {
    Desk& desk = bench.desk;
    desk.attempt([&] {
        bench.files.jobs().run([&desk, path, project = desk.project(), content = plotFile(*plot, path)](const Job&) {
            requireWritable(path, sourcesOf(project), true);
            writeAtomically(path, content);
            return [&desk, path] { desk.say(Text::tr("Saved %1.").arg(path)); };
        });
    });
}

void choosePlotFile(Workbench& bench, QWidget* plot) {
    const QString place = bench.desk.project().resolve(plot->accessibleName() + u".png"_s);
    chooseNewFile(bench, Text::tr("Save a plot"), place, {u"PNG (*.png)"_s, u"SVG (*.svg)"_s, u"PDF (*.pdf)"_s},
                  [&bench, plot](const QString& path) { savePlot(bench, plot, path); });
}

void pickPlot(Workbench& bench) {
    QList<Picker::Choice> choices;
    for (QWidget* plot : plotsIn(bench.window)) {
        choices.append({plot->accessibleName(), {}, {}, [&bench, plot] { choosePlotFile(bench, plot); }});
    }
    new Picker(&bench.window, Text::tr("Which plot of this page?"), choices);
}

} // namespace

void addFileCommands(Workbench& bench, QMenu* menu) {
    using enum CommandSet::Needs;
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

} // namespace warpline
