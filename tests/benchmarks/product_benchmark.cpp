// Times every feature once, through the command line and the window, on a small project and a large one.

#include "app/window/coach.h"
#include "benchmarks/made_set.h"
#include "benchmarks/timing.h"
#include "core/common/files.h"
#include "core/features/appearance.h"
#include "core/formats/export_format.h"
#include "core/use_cases/project_place.h"
#include "support/fixtures.h"
#include "support/recognition_fixtures.h"
#include "support/window_driver.h"
#include "widgets/analysis/label_chart.h"
#include "widgets/dialogs/export_dialog.h"
#include "widgets/dialogs/import_dialog.h"
#include "widgets/knowledge/graph_view.h"

#include <QDeadlineTimer>
#include <QDoubleSpinBox>
#include <QProcess>
#include <QRegularExpression>
#include <QTabWidget>
#include <QTemporaryDir>
#include <QTest>
#include <QTimer>
#include <QTreeWidget>

#include <iostream>
#include <print>

namespace {

using namespace warpline;

struct Size {
    MadeSet features; ///< A tenth as many videos again have no transcript.
    int clips = 0;    ///< Real videos of ten seconds.
    int stillsAPair = 0;
};

/// Rows in the order first met, with a cell for each size.
class Timetable {
public:
    void note(const QString& what, double milliseconds) {
        if (!rows_.contains(what)) {
            rows_.append(what);
        }
        cells_[what] << QString::number(milliseconds, 'f', milliseconds < 10 ? 1 : 0);
        std::println(stderr, "{}: {:.0f} ms", qPrintable(what), milliseconds);
    }

    void print(const char* heading) const {
        std::println("| {} | Small, ms | Large, ms |\n|---|---|---|", heading);
        for (const QString& what : rows_) {
            std::println("| {} | {} |", qPrintable(what), qPrintable(cells_[what].join(u" | "_s)));
        }
        std::println();
    }

private:
    QStringList rows_;
    QHash<QString, QStringList> cells_;
};

void writeInput(const QDir& folder, const Size& size) {
    MadeSet set = size.features;
    set.videos += set.videos / 10;
    set.write(folder.filePath(u"set"_s));
    for (int video = size.features.videos; video < set.videos; ++video) {
        QFile::remove(folder.filePath(u"set/v%1.txt"_s.arg(video)));
    }
    const QString clip = folder.filePath(u"clip.mkv"_s);
    fixtures::ffmpeg(u"-f lavfi -i testsrc2=size=640x360:rate=30:duration=10"_s, u"-preset veryfast"_s, clip);
    for (int index = 0; index < size.clips; ++index) {
        for (const QString& place : {u"set"_s, u"clips"_s}) {
            const QString name = folder.filePath(u"%1/clip%2"_s.arg(place).arg(index));
            // Bytes after the end make each a video of its own to the cache.
            writeAtomically(name + u".mkv"_s, MappedFile(clip).bytes().toByteArray() + QByteArray(index, '\0'));
            writeAtomically(name + u".txt"_s, MadeSet{.steps = 4, .labels = 6}.transcript(index));
        }
    }
    fixtures::writeShapes(folder.filePath(u"stills"_s), 0, size.stillsAPair);
}

/// From starting the real program to the first time that Qt puts its window on the screen.
double millisecondsToFirstPaint(const QString& project) {
    QProcess process;
    process.setEnvironment(QProcess::systemEnvironment()
                           << u"QT_LOGGING_RULES=qt.widgets.painting=true"_s << u"QT_FORCE_STDERR_LOGGING=1"_s);
    process.setProcessChannelMode(QProcess::MergedChannels);
    const double time = millisecondsOf([&] {
        process.start(QStringLiteral(WARPLINE_PROGRAMS "/warpline"), {project});
        for (QByteArray log; !log.contains("Flushing"); log += process.readAll()) {
            if (!process.waitForReadyRead()) {
                throw std::runtime_error("the window was never painted");
            }
        }
    });
    process.kill();
    process.waitForFinished();
    return time;
}

void timeCommands(const QDir& folder, bool hasModels, Timetable& table) {
    const QString project = folder.filePath(u"commands.warpline"_s);
    QDir().mkdir(project + u"-cache"_s);
    // A word that starts with ./ is a file in the folder, and is left out of the row's name.
    const auto time = [&](const QString& call, const QString& remark = {}) {
        QStringList words = call.split(u' ');
        const QStringList shown = words.filter(QRegularExpression(uR"(^(?!\./))"_s));
        words.replaceInStrings(QRegularExpression(uR"(^\./)"_s), folder.path() + u'/');
        table.note(u"`%1`%2"_s.arg(shown.join(u' '), remark), 1000 * costOfCommand(words).seconds);
    };
    const auto onProject = [&](const QString& command, const QString& rest = {}, const QString& remark = {}) {
        time((command + u" ./commands.warpline "_s + rest).trimmed(), remark);
    };
    time(u"--version"_s);
    onProject(u"import"_s, u"./set --fps 15"_s);
    onProject(u"status"_s);
    onProject(u"analyse"_s, u"--features motion"_s);
    if (hasModels) {
        onProject(u"analyse"_s, {}, u", for appearance"_s);
    }
    onProject(u"align"_s);
    onProject(u"queue"_s);
    writeAtomically(folder.filePath(u"pins.csv"_s), "video,step,edge,frame\nv0,1,start,20\n");
    onProject(u"pin"_s, u"./pins.csv"_s);
    onProject(u"accuracy"_s);
    onProject(u"check"_s);
    // Files of features have no pictures to export, so those formats get the videos alone.
    const QString clips = folder.filePath(u"clips.warpline"_s);
    QDir().mkdir(clips + u"-cache"_s);
    costOfCommand({u"import"_s, clips, folder.filePath(u"clips"_s)});
    costOfCommand({u"align"_s, clips, u"--features"_s, u"motion"_s});
    for (const ExportFormat& format : exportFormats()) {
        const QString source = format.of == ExportFormat::Of::Pictures ? u"clips"_s : u"commands"_s;
        time(u"export ./%1.warpline ./out-%2 --format %2"_s.arg(source, format.name));
    }
    onProject(u"segment"_s);
    onProject(u"train"_s, u"--epochs 1"_s);
    onProject(u"cache"_s);
    if (hasModels) {
        onProject(u"import"_s, u"./stills"_s, u" of stills"_s);
        onProject(u"train"_s, u"--method dark"_s, u", with looking at the stills"_s);
        onProject(u"recognise"_s, u"./stills"_s, u", from the cache"_s);
    }
}

/// Times the window's work, from an action to the end of the paint that shows its result.
class WindowTimer {
public:
    WindowTimer(const QDir& folder, Timetable& table) : folder_(folder), table_(table) {
        QObject::connect(&heartbeat_, &QTimer::timeout, [] {});
        heartbeat_.start(2);
    }

    void importAndAlign() {
        const QString input = folder_.filePath(u"set"_s);
        const QString project = projectPlaceFor(input);
        QDir().mkdir(project + u"-cache"_s);
        ImportDialog* dialog = nullptr;
        time(
            u"Preview an import"_s, [&] { ui_.window.files().open({input}); },
            [&] { return (dialog = ui_.window.findChild<ImportDialog*>()) != nullptr; });
        dialog->findChild<QDoubleSpinBox*>()->setValue(15);
        time(
            u"Import"_s, [&] { WindowDriver::clickButton(*dialog, u"Import and align"_s); },
            [&] { return desk().tier() != nullptr; });
        time(
            u"Analyse motion and align"_s, [] {},
            [&] { return desk().tier()->annotation.isAligned() && !jobs().isBusy(); });
        time(
            u"Check and measure appearance, in the background"_s, [] {},
            [&] { return !ui_.window.learner().isBusy(); });
        QTest::qWait(2500); // the refit that follows waits for a pause
        rest();
        ui_.press(u"Ctrl+W"_s);
        WindowDriver::until([&] { return desk().session() == nullptr; });
        table_.note(u"Start, to the first paint"_s, millisecondsToFirstPaint(project));
        time(
            u"Open, to the first picture"_s, [&] { ui_.window.files().open({project}); },
            [&] { return !desk().playback().picture().isNull(); });
        rest();
    }

    void review() {
        const QList<AnnotatedVideo> videos = desk().project().videos;
        const VideoId other =
            std::ranges::find(videos, u"v7"_s, [](const AnnotatedVideo& each) { return each.video.name; })->video.id;
        time(u"Go to another video"_s, [&] { desk().openVideo(other); }, [&] { return desk().isSettled(); });
        rest();
        timeKeys(u"Go to the next question"_s, u"Return"_s, [] { return true; });
        desk().visit(StepIndex(3));
        ui_.press(u"Right Right"_s);
        rest();
        timeKeys(u"Correct and re-align"_s, u"I"_s, [&] { return desk().tier()->annotation.isAligned(); });
        WindowDriver::until([&] { return ui_.window.learner().isBusy(); });
        time(u"Refit after it"_s, [] {}, [&] { return !ui_.window.learner().isBusy(); });
        timeKeys(u"Undo"_s, u"Ctrl+Z"_s, [&] { return desk().tier()->annotation.isAligned(); });
        WindowDriver::until([&] { return ui_.window.learner().isBusy(); });
        rest();
    }

    void showCharts() {
        const auto isDrawn = [&] {
            return std::ranges::any_of(ui_.window.findChildren<LabelChart*>(),
                                       [](const LabelChart* chart) { return !chart->shapes().isEmpty(); });
        };
        timeKeys(u"Open the Analysis page"_s, u"Alt+3"_s, isDrawn);
        auto& tabs = ui_.part<QTabWidget>(u"Charts"_s);
        for (int tab = tabs.count() - 1; tab >= 0; --tab) {
            time(
                u"Show the chart “%1”"_s.arg(tabs.tabText(tab)), [&] { tabs.setCurrentIndex(tab); },
                [] { return true; });
        }
        timeKeys(u"Go back to the Annotate page"_s, u"Alt+1"_s, [] { return true; });
    }

    void exportAll() {
        for (const ExportFormat& format : exportFormats()) {
            ui_.press(u"Ctrl+E"_s);
            auto& dialog = ui_.part<ExportDialog>();
            const ExportRequest request{folder_.filePath(u"window-%1"_s.arg(format.name)), format.name.toString()};
            time(
                u"Export as %1"_s.arg(format.name), [&] { emit dialog.confirmed(request); },
                [&] { return ui_.window.files().canLeaveAtOnce(); });
            rest();
        }
    }

    void train() {
        Coach& coach = ui_.window.coach();
        bool hasEpoch = false;
        const QObject listener;
        QObject::connect(&coach, &Coach::trained, &listener,
                         [&](const auto& losses) { hasEpoch |= losses && !losses->empty(); });
        timeKeys(u"Retrain, to the first epoch's curve"_s, u"F6"_s, [&] { return hasEpoch; });
        coach.training().cancel();
        rest();
    }

    void recognise() {
        ui_.window.files().add({folder_.filePath(u"stills"_s)});
        WindowDriver::clickButton(ui_.part<ImportDialog>(), u"Import and align"_s);
        rest();
        const JobQueue& training = ui_.window.coach().training();
        bool hasBegun = false;
        timeKeys(u"Retrain the recogniser, with looking at the stills"_s, u"Shift+F6"_s, [&] {
            hasBegun |= training.isBusy();
            return hasBegun && !training.isBusy();
        });
        desk().openVideo(desk().project().videos.first().video.id);
        rest();
        desk().visit(StepIndex(1));
        timeKeys(u"Suggest an action for a new segment"_s, u"Y"_s, [&] {
            return std::ranges::any_of(ui_.window.findChildren<QTreeWidget*>(), [](const QTreeWidget* list) {
                return list->accessibleName() == u"Suggestions" && list->topLevelItemCount() > 0;
            });
        });
        timeKeys(u"Open the Knowledge page"_s, u"Alt+2"_s,
                 [&] { return ui_.window.findChild<GraphView*>()->isVisible(); });
    }

private:
    Desk& desk() { return ui_.desk(); }
    JobQueue& jobs() { return ui_.window.files().jobs(); }

    /// Also closes any dialog, as a person would.
    void rest() {
        ui_.settle();
        while (QWidget* dialog = QApplication::activeModalWidget()) {
            dialog->close();
        }
    }

    void time(const QString& what, const std::function<void()>& action, const std::function<bool()>& isDone) {
        const QDeadlineTimer patience(std::chrono::minutes(2));
        table_.note(what, millisecondsOf([&] {
                        action();
                        while (!isDone()) {
                            if (patience.hasExpired()) {
                                throw std::runtime_error(what.toStdString() + " never finished");
                            }
                            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
                        }
                        QApplication::processEvents();
                    }));
    }

    void timeKeys(const QString& what, const QString& keys, const std::function<bool()>& isDone) {
        time(what, [&] { ui_.press(keys); }, isDone);
    }

    QDir folder_;
    Timetable& table_;
    WindowDriver ui_{{1920, 1080}};
    QTimer heartbeat_; ///< Some work ends with no event.
};

} // namespace

int main(int argc, char** argv) try {
    const QTemporaryDir scratch;
    qputenv("XDG_CONFIG_HOME", scratch.path().toUtf8());
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("QT_QPA_PLATFORM", u"offscreen"_s).toUtf8());
    const QApplication application(argc, argv);
    const QString obstacle = fixtures::useRecognitionModels() + fixtures::useRealModels({appearanceModel()});
    if (!obstacle.isEmpty()) {
        std::println("Left out appearance and recognition: {}", qPrintable(obstacle));
    }
    Timetable commands;
    Timetable window;
    for (const Size& size : {Size{{.videos = 10, .labels = 20, .noise = 3}, 3, 2},
                             Size{{.videos = 600, .steps = 15, .labels = 200, .width = 128}, 12, 8}}) {
        const QDir folder(scratch.filePath(QString::number(size.features.videos)));
        writeInput(folder, size);
        if (isWanted(u"commands"_s)) {
            timeCommands(folder, obstacle.isEmpty(), commands);
        }
        if (isWanted(u"window"_s)) {
            WindowTimer timer(folder, window);
            timer.importAndAlign();
            timer.review();
            timer.showCharts();
            timer.exportAll();
            timer.train();
            if (obstacle.isEmpty()) {
                timer.recognise();
            }
        }
    }
    if (isWanted(u"commands"_s)) {
        commands.print("Command");
    }
    if (isWanted(u"window"_s)) {
        window.print("In the window");
    }
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
