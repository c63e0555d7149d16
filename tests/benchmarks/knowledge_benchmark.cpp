// Times recognition through the real window and the command line, with features cached.

#include "benchmarks/timing.h"
#include "core/annotation/apply_edit.h"
#include "core/common/files.h"
#include "core/editing/fact_edits.h"
#include "core/knowledge/wordnet.h"
#include "support/fixtures.h"
#include "support/recognition_fixtures.h"
#include "support/scratch.h"
#include "support/window_driver.h"
#include "widgets/knowledge/graph_view.h"

#include <QLineEdit>
#include <QRegularExpression>
#include <QTest>
#include <QTreeWidget>

#include <iostream>
#include <print>

namespace {

using namespace warpline;

void printTimes(const QString& what, std::vector<double> times) {
    std::ranges::sort(times);
    std::println("| {} | {:.1f} | {:.1f} |", qPrintable(what), median(times), times[times.size() * 95 / 100]);
    std::fflush(stdout);
}

void command(const QStringList& arguments) {
    fixtures::run(QStringLiteral(WARPLINE_PROGRAMS "/warpline"), arguments);
}

void timeCommand(const QString& what, const QStringList& arguments) {
    command(arguments);
    std::vector<double> times(3);
    std::ranges::generate(times, [&] { return millisecondsOf([&] { command(arguments); }); });
    printTimes(what, times);
}

void timeSuggestions(const QString& project) {
    WindowDriver ui({1920, 1080});
    ui.open(project);
    printTimes(u"Retraining from the window"_s, {millisecondsOf([&] {
                   ui.press(u"Shift+F6"_s);
                   ui.settle();
               })});
    ui.press(u"Y"_s);
    auto& list = ui.part<QTreeWidget>(u"Suggestions"_s);
    std::vector<double> times;
    for (int round = 0; round < 6; ++round) {
        for (StepIndex step; step < ui.desk().tier()->end(); ++step) {
            const double time = millisecondsOf([&] {
                ui.desk().visit(step);
                while (list.topLevelItemCount() == 0) {
                    QApplication::processEvents(QEventLoop::WaitForMoreEvents);
                }
                list.viewport()->repaint();
            });
            if (round > 0) {
                times.push_back(time);
            }
            QTest::qWait(50);
        }
    }
    printTimes(u"From choosing a segment to its painted suggestions"_s, times);
}

/// Nouns from all over WordNet, which with their hypernyms make a graph of over a thousand nodes.
QStringList manyNouns() {
    QStringList nouns;
    for (const QString& gloss : WordNet::installed().glosses().mid(14'000, 30'000)) {
        const QString word = gloss.section(u' ', -1, -1, QString::SectionSkipEmpty);
        if (nouns.size() < 500 && WordNet::installed().lemmaOf(word, dark::Part::Noun) == word &&
            !nouns.contains(word)) {
            nouns << word;
        }
    }
    return nouns;
}

void timeGraph(const QString& project) {
    Store store(project);
    store.history().commit(addWords(store.snapshot(), dark::Part::Noun, manyNouns()));
    command({u"words"_s, project});
    const Atlas atlas = atlasOf(store, store.snapshot(), DeviceChoice::Cpu, Job());
    const QString graphName = u"a graph of %1 nodes"_s.arg(atlas.graphs.noun.nodes.size());
    WindowDriver ui({1920, 1080});
    ui.open(project);
    printTimes(u"Opening the Knowledge page on "_s + graphName, {millisecondsOf([&] {
                   ui.press(u"Alt+2"_s);
                   ui.part<GraphView>();
               })});
    auto& graph = ui.part<GraphView>();
    std::vector<double> times;
    for (int level = 0; level < 8; ++level, graph.zoom(1.5)) {
        for (int step = 0; step < 20; ++step) {
            times.push_back(millisecondsOf([&] {
                QTest::keyClick(&graph, step < 10 ? Qt::Key_Up : Qt::Key_Down);
                graph.repaint();
            }));
        }
    }
    printTimes(u"A step of panning it, at eight zooms"_s, times);
}

} // namespace

int main(int argc, char** argv) try {
    const QTemporaryDir folder;
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("QT_QPA_PLATFORM", u"offscreen"_s).toUtf8());
    qputenv("XDG_CONFIG_HOME", folder.path().toUtf8());
    const QApplication application(argc, argv);
    const QString stills = sharedData(u"egtea-stills"_s);
    const QString videos = sharedData(u"gtea-video"_s);
    if (stills.isEmpty() || videos.isEmpty()) {
        std::println("Skipped the timing of recognition: the shared data is not there.");
        return 0;
    }
    const QString project = folder.filePath(u"kitchen.warpline"_s);
    command({u"import"_s, project, stills, videos});
    command({u"align"_s, project});
    std::println("| With 1,020 examples and cached features | Median, ms | 95th percentile, ms |\n|---|---|---|");
    timeCommand(u"`train --method dark`"_s, {u"train"_s, project, u"--method"_s, u"dark"_s});
    timeCommand(u"`recognise` on 1,020 stills"_s, {u"recognise"_s, project, stills});
    timeSuggestions(project);
    timeGraph(project);
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
