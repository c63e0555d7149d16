// The commands that choose what the window shows, and how.
#include "app/language.h"
#include "app/window/file_choosers.h"
#include "app/window/menus.h"
#include "app/window/settings.h"
#include "widgets/style/theme.h"

#include <QActionGroup>
#include <QLocale>
#include <QMenu>

namespace warpline {
namespace {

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

void addLanguageCommands(Workbench& bench, QMenu* menu) {
    bench.commands.begin(menu, CommandSet::Needs::Nothing);
    auto* group = new QActionGroup(menu);
    const auto add = [&](const QString& code, const QString& name) {
        const QByteArray id = "language-" + code.toLatin1();
        QAction* action = group->addAction(bench.commands.addToggle(id.constData(), name, ""));
        action->setChecked(code == chosenLanguage());
        QObject::connect(action, &QAction::triggered, group, [&desk = bench.desk, code] {
            chooseLanguage(code);
            desk.say(Text::tr("The language changes when you next start Warpline."));
        });
    };
    add({}, Text::tr("The system's language"));
    // Each in its own words, so that a person finds theirs from any other. Qt would say "American English".
    for (const QString& code : offeredLanguages()) {
        add(code, code == u"en" ? u"English"_s : QLocale(code).nativeLanguageName());
    }
}

} // namespace

void addViewCommands(Workbench& bench, QMenu* menu) {
    using enum CommandSet::Needs;
    CommandSet& commands = bench.commands;
    Desk& desk = bench.desk;
    Comparer& comparer = bench.comparer;
    const auto zoom = [&desk](double factor) {
        desk.axis().zoom(factor, desk.playback().times().startOf(desk.playback().position()));
    };
    const auto compare = [&comparer](const QStringList& paths) { comparer.compareWith(paths.front()); };

    commands.begin(menu, AProject);
    commands.add("page-annotate", Text::tr("Annotate"), "Alt+1");
    commands.add("page-knowledge", Text::tr("Knowledge"), "Alt+2");
    commands.add("page-analysis", Text::tr("Analysis"), "Alt+3");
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
    commands.addToggle("heatmap-costs", Text::tr("Heatmap shows costs, not chances"), "H");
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

} // namespace warpline
