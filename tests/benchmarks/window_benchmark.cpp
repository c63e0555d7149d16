// Times the real window, from a key press to the end of the paint that shows its result.

#include "benchmarks/made_set.h"
#include "core/common/files.h"
#include "core/use_cases/import_files.h"
#include "support/fixtures.h"
#include "support/window_driver.h"
#include "widgets/timeline/timeline.h"

#include <QElapsedTimer>
#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QTest>

#include <sys/resource.h>

#include <iostream>
#include <print>

namespace {

using namespace warpline;

constexpr QSize kWindowSize{1920, 1080};
constexpr int kRepeats = 60;

class PaintCounter : public QObject {
public:
    int paints = 0;

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        paints += event->type() == QEvent::Paint ? 1 : 0;
        return false;
    }
};

/// Unlike QTest's waiting, this never sleeps for longer than the window would.
double millisecondsUntil(const std::function<void()>& action, const std::function<bool()>& isDone) {
    QElapsedTimer timer;
    timer.start();
    action();
    while (!isDone()) {
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

void printRow(const QString& what, std::vector<double> times) {
    std::ranges::sort(times);
    std::println("| {} | {:.1f} | {:.1f} |", qPrintable(what), times[times.size() / 2], times[times.size() * 95 / 100]);
}

/// A video with features beside it, and a transcript over 50 labels.
QString makeProject(const QDir& folder, int minutes, int steps) {
    const QString clip = folder.filePath(u"../clip.mp4"_s);
    folder.mkpath(u"."_s);
    fixtures::ffmpeg(u"-f lavfi -i testsrc2=size=640x360:rate=30:duration=10"_s, u"-crf 38 -preset veryfast"_s, clip);
    fixtures::ffmpeg(u"-stream_loop %1 -i %2"_s.arg(minutes * 6 - 1).arg(clip), u"-c copy"_s,
                     folder.filePath(u"film.mp4"_s));
    QRandomGenerator random(1);
    QByteArray letters;
    QByteArray transcript;
    for (int step = 0; step < steps; ++step) {
        const int label = step % 2 * 25 + random.bounded(25);
        letters += QByteArray(minutes * 600 / steps * random.bounded(70, 130) / 100, static_cast<char>('A' + label));
        transcript += "verb" + QByteArray::number(label % 10) + " noun" + QByteArray::number(label / 10) + '\n';
    }
    writeAtomically(folder.filePath(u"film.npy"_s), fixtures::npy(fixtures::featuresOf(letters, 64)));
    writeAtomically(folder.filePath(u"film.txt"_s), transcript);
    QString project = folder.filePath(u"film.warpline"_s);
    fixtures::run(QStringLiteral(WARPLINE_PROGRAMS "/warpline"), {u"import"_s, project, folder.path()});
    fixtures::run(QStringLiteral(WARPLINE_PROGRAMS "/warpline"), {u"align"_s, project});
    return project;
}

void timeKeys(WindowDriver& ui, const QString& name, bool withJob) {
    PaintCounter counter;
    ui.part<Timeline>().installEventFilter(&counter);
    const auto timeKey = [&](const QString& key, const std::function<bool()>& isReady) {
        QTest::qWait(60);
        if (withJob && !ui.window.files().jobs().isBusy()) {
            ui.press(u"F5"_s);
            WindowDriver::until([&] { return ui.window.files().jobs().isBusy(); });
        }
        int paintsWhenReady = counter.paints;
        const auto note = QObject::connect(&ui.desk(), &Desk::sceneChanged, [&] { paintsWhenReady = counter.paints; });
        const double time =
            millisecondsUntil([&] { ui.press(key); }, [&] { return isReady() && counter.paints > paintsWhenReady; });
        QObject::disconnect(note);
        return time;
    };
    std::vector<double> stepping;
    std::vector<double> nudging;
    std::vector<double> correcting;
    QRandomGenerator random(withJob ? 2 : 1);
    for (int repeat = 0; repeat < kRepeats; ++repeat) {
        const StepIndex step(random.bounded(static_cast<int>(ui.desk().tier()->segments.size())));
        ui.desk().visit(step);
        ui.press(u"U Right Right"_s);
        stepping.push_back(timeKey(u"Right"_s, [] { return true; }));
        ui.press(u"Ctrl+Right"_s);
        nudging.push_back(timeKey(u"Left"_s, [] { return true; }));
        ui.press(u"Esc Esc"_s);
        ui.desk().visit(step);
        ui.press(u"Right Right Right"_s);
        correcting.push_back(timeKey(u"I"_s, [&] { return ui.desk().tier()->annotation.isAligned(); }));
    }
    const QString suffix = withJob ? u", during a fit"_s : QString();
    printRow(name + u": step a frame"_s + suffix, stepping);
    printRow(name + u": nudge a boundary"_s + suffix, nudging);
    printRow(name + u": correct and re-align"_s + suffix, correcting);
}

void timeAccepting(WindowDriver& ui, const QString& name) {
    std::vector<double> times;
    for (int repeat = 0; repeat < kRepeats; ++repeat) {
        ui.desk().openVideo(ui.desk().project().videos.at(repeat + 1).video.id);
        ui.press(u"Return"_s);
        QTest::qWait(200);
        const Selection& now = ui.desk().scene().selection;
        const auto isAnother = [&now, before = now] {
            return now.side && (now.step != before.step || now.side != before.side);
        };
        times.push_back(millisecondsUntil([&] { ui.press(u"Return"_s); }, isAnother));
    }
    printRow(name + u": accept, to the next question"_s, times);
}

void timeProject(const QDir& folder, const QString& name, int minutes, int steps) {
    const QString project = makeProject(folder, minutes, steps);
    WindowDriver ui(kWindowSize);
    const Playback& playback = ui.desk().playback();
    printRow(name + u": open to first picture"_s, {millisecondsUntil([&] { ui.window.files().open({project}); },
                                                                     [&] { return !playback.picture().isNull(); })});
    ui.settle();
    timeKeys(ui, name, false);
    timeKeys(ui, name, true);
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    std::println("| {}: peak memory, MB | {} | |", qPrintable(name), usage.ru_maxrss / 1024);
}

void timeCrowd(const QDir& folder, const QString& name) {
    MadeSet{.videos = 5000}.write(folder);
    const QString project = folder.filePath(u"crowd.warpline"_s);
    costOfCommand({u"import"_s, project, folder.path(), u"--fps"_s, u"15"_s});
    costOfCommand({u"align"_s, project});
    WindowDriver ui(kWindowSize);
    printRow(name + u": open to first video"_s, {millisecondsUntil([&] { ui.window.files().open({project}); },
                                                                   [&] { return ui.desk().tier() != nullptr; })});
    timeKeys(ui, name, false);
    timeAccepting(ui, name);
}

/// Holds the left arrow down at 30 presses a second, and times each picture.
void timeSteppingBack(const QDir& folder) {
    folder.mkpath(u"."_s);
    fixtures::ffmpeg(u"-f lavfi -i testsrc2=size=1920x1080:rate=30:duration=25"_s,
                     u"-vf noise=alls=8:allf=t -b:v 10M -preset veryfast -g 250 -sc_threshold 0"_s,
                     folder.filePath(u"film.mp4"_s));
    const QString project = folder.filePath(u"film.warpline"_s);
    importFiles(project, previewImport(project, {{folder.path()}}), Job());
    WindowDriver ui(kWindowSize);
    ui.open(project);
    ui.press(u"End"_s);
    QTest::qWait(4000);
    const Playback& playback = ui.desk().playback();
    std::vector<double> times;
    for (int press = 0; press < 600; ++press) {
        times.push_back(millisecondsUntil([&] { ui.press(u"Left"_s); },
                                          [&] { return playback.pictureFrame() == playback.position(); }));
        QTest::qWait(std::max(0, 33 - static_cast<int>(times.back())));
    }
    printRow(u"1080p, 250 frames a key frame: step back"_s, times);
    std::println("| The same: presses of 600 that took over 33 ms | {} | |",
                 std::ranges::count_if(times, [](double time) { return time > 33; }));
}

} // namespace

int main(int argc, char** argv) try {
    const QTemporaryDir scratch;
    for (const char* variable : {"XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"}) {
        qputenv(variable, scratch.path().toUtf8());
    }
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("QT_QPA_PLATFORM", u"offscreen"_s).toUtf8());
    const QApplication application(argc, argv);
    std::println("| In the window | Median, ms | 95th percentile, ms |\n|---|---|---|");
    if (isWanted(u"long"_s)) {
        timeProject(scratch.filePath(u"short"_s), u"10 minutes, 100 steps"_s, 10, 100);
        timeProject(scratch.filePath(u"long"_s), u"6 hours, 10,000 steps"_s, 360, 10'000);
    }
    if (isWanted(u"many"_s)) {
        timeCrowd(scratch.filePath(u"many"_s), u"5,000 videos"_s);
    }
    if (isWanted(u"1080p"_s)) {
        timeSteppingBack(scratch.filePath(u"sharp"_s));
    }
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
