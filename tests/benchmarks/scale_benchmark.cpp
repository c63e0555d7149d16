// Time and memory of the command line on long videos, thousands of videos, and large pictures.

#include "benchmarks/made_set.h"
#include "benchmarks/timing.h"
#include "core/common/files.h"
#include "core/common/text.h"
#include "support/fixtures.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QTemporaryDir>

#include <iostream>
#include <print>

namespace {

using namespace warpline;

/// A project whose cache goes with it.
class Trial {
public:
    Trial() { QDir().mkdir(project + u"-cache"_s); }

    QString file(const QString& name) const { return folder.filePath(name); }
    Cost cost(const QString& command, const QStringList& options) const {
        return costOfCommand(QStringList{command, project} + options);
    }

    QTemporaryDir folder;
    QString project = file(u"p.warpline"_s);
};

void printCosts(const QString& name, const Cost& importing, const Cost& aligning, const QString& accuracy) {
    std::println("| {} | {:.1f} | {:.1f} | {:.0f} | {} |", qPrintable(name), importing.seconds, aligning.seconds,
                 aligning.megabytes, qPrintable(accuracy));
    std::fflush(stdout);
}

void alignFeatures(const QString& name, const MadeSet& set) {
    const Trial trial;
    const QString input = trial.file(u"set"_s);
    set.write(input);
    const Cost importing =
        trial.cost(u"import"_s, {input, u"--fps"_s, u"15"_s, u"--width"_s, QString::number(set.width)});
    const Cost aligning = trial.cost(u"align"_s, {});
    trial.cost(u"export"_s, {trial.file(u"out"_s), u"--format"_s, u"mstcn"_s});
    const Cost scoring = costOfCommand({u"score"_s, trial.file(u"out"_s), input, u"--json"_s});
    printCosts(name, importing, aligning,
               QString::number(QJsonDocument::fromJson(scoring.output)[u"accuracy"].toDouble(), 'f', 1));
}

/// A test pattern of `seconds`, made by repeating its first five.
QString patternVideo(const Trial& trial, const QString& picture, const QString& options, int seconds) {
    const QString clip = trial.file(u"clip.mp4"_s);
    QString film = trial.file(u"film.mp4"_s);
    fixtures::ffmpeg(u"-f lavfi -i testsrc2=duration=5:"_s + picture, u"-preset veryfast "_s + options, clip);
    fixtures::ffmpeg(u"-stream_loop %1 -i %2"_s.arg(seconds / 5 - 1).arg(clip), u"-c copy"_s, film);
    return film;
}

void alignLongVideo(const QString& name, int minutes, int steps) {
    const Trial trial;
    const QString film = patternVideo(trial, u"size=160x96:rate=15"_s, {}, 60 * minutes);
    writeAtomically(trial.file(u"film.txt"_s), MadeSet{.steps = steps, .labels = 100}.transcript(1));
    const Cost importing = trial.cost(u"import"_s, {film, trial.file(u"film.txt"_s)});
    printCosts(name, importing, trial.cost(u"align"_s, {u"--features"_s, u"motion"_s}), {});
}

void raceFfmpeg(const QString& name, const QString& options) {
    const Trial trial;
    const QString film = patternVideo(trial, u"size=1920x1080:rate=30"_s, options, 20);
    trial.cost(u"import"_s, {film});
    const auto decode = [&] { fixtures::ffmpeg(u"-i "_s + film, u"-f null"_s, u"-"_s); };
    const auto analyse = [&] {
        QDir(trial.project + u"-cache"_s).removeRecursively();
        QDir().mkdir(trial.project + u"-cache"_s);
        trial.cost(u"analyse"_s, {u"--features"_s, u"motion"_s});
    };
    const std::vector<double> times = race(3, {decode, analyse});
    std::println("| {} | {:.2f} | {:.2f} | {:.2f} |", qPrintable(name), times[0] / 1000, times[1] / 1000,
                 times[1] / times[0]);
    std::fflush(stdout);
}

void timeLengths() {
    for (const auto& [name, steps] : {std::pair{u"18 minutes, 100 steps"_s, 100},
                                      {u"3 hours, 1,000 steps"_s, 1000},
                                      {u"30 hours, 10,000 steps"_s, 10'000}}) {
        alignFeatures(name, {.steps = steps, .labels = 100, .framesAStep = 162, .width = 188, .noise = 12});
    }
}

void timeCrowds() {
    alignFeatures(u"500 videos, 500 labels"_s, {.videos = 500});
    alignFeatures(u"5,000 videos, 500 labels"_s, {.videos = 5000});
    alignFeatures(u"1,200 videos, 500 labels, 2,048 wide"_s, {.videos = 1200, .width = 2048, .noise = 20});
}

} // namespace

int main(int argc, char** argv) try {
    const QCoreApplication application(argc, argv);
    if (isWanted(u"long"_s) || isWanted(u"video"_s) || isWanted(u"many"_s)) {
        std::println("| Project | `import`, s | `align`, s | `align`, peak MB | Accuracy |\n|---|---|---|---|---|");
        if (isWanted(u"long"_s)) {
            timeLengths();
        }
        if (isWanted(u"video"_s)) {
            alignLongVideo(u"3 hours, 1,000 steps, from a video"_s, 180, 1000);
        }
        if (isWanted(u"many"_s)) {
            timeCrowds();
        }
    }
    if (isWanted(u"1080p"_s)) {
        std::println("\n| 20 s of 1080p | `ffmpeg`, s | `analyse`, s | Ratio |\n|---|---|---|---|");
        raceFfmpeg(u"With grain, at 10 Mbit/s"_s, u"-vf noise=alls=8:allf=t -b:v 10M"_s);
        raceFfmpeg(u"Clean, and so quick to decode"_s, u"-crf 28"_s);
    }
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
