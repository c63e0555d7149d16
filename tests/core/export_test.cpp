#include "core/formats/export_folder.h"
#include "core/formats/table.h"
#include "core/use_cases/export_project.h"
#include "core/use_cases/score.h"
#include "support/project_test.h"

namespace warpline {
namespace {

using namespace fixtures;
using testing::ElementsAre;

class Export : public ProjectTest {
protected:
    ExportResult exportAs(const QString& format, bool confirmedOnly = false, bool mayOverwrite = false) {
        Store store(projectPath());
        return exportProject(store, {path(u"out"_s), format, {}, confirmedOnly, mayOverwrite}, Job());
    }

    QList<TableRow> csvRows() { return splitTable(QString::fromUtf8(read(u"out/segments.csv"_s)), ',').sliced(1); }

    void confirm(const QList<std::pair<int, int>>& ranges) {
        changeSteps([&](QList<Step>& steps) {
            for (qsizetype index = 0; index < ranges.size(); ++index) {
                steps[index].start = Frame(ranges[index].first);
                steps[index].end = Frame(ranges[index].second);
            }
        });
    }
};

TEST_F(Export, MstcnHasOneLabelAFrameAndAMapping) {
    write(u"a.npy"_s, npy(featuresOf("aaabbbbbcc", 2)));
    write(u"a.txt"_s, "Take the cup\nstir");
    importAll();
    confirm({{1, 3}, {4, 9}});
    EXPECT_THAT(exportAs(u"mstcn"_s).summary(), mentions("has reviewed all"));
    EXPECT_EQ(read(u"out/groundTruth/a.txt"_s), "background\nTake_the_cup\nTake_the_cup\nbackground\n" +
                                                    QByteArray("stir\n").repeated(5) + "background\n");
    EXPECT_EQ(read(u"out/mapping.txt"_s), "0 background\n1 Take_the_cup\n2 stir\n");
}

class AtAnyRate : public Export, public testing::WithParamInterface<const char*> {};

TEST_P(AtAnyRate, OneFrameSegmentsAtBothEndsSurviveWithDecodedTimes) {
    const QString file =
        numberedVideo(path(u"a.mp4"_s), 301, u"-output_ts_offset 0.066"_s, QString::fromLatin1(GetParam()));
    write(u"a.txt"_s, "first\nmiddle\nlast");
    importAll();
    confirm({{0, 1}, {1, 300}, {300, 301}});
    align();

    exportAs(u"mstcn"_s);
    EXPECT_EQ(read(u"out/groundTruth/a.txt"_s), "first\n" + QByteArray("middle\n").repeated(299) + "last\n");
    exportAs(u"csv"_s);
    const FrameTimes times = Store(projectPath()).indexOf(project().videos[0].video).times;
    const QList<double> decoded = decodedTimes(file);
    QList<int> frames;
    for (const TableRow& row : csvRows()) {
        frames << row[6].toInt() << row[7].toInt();
        EXPECT_NEAR(row[8].toDouble(), decoded.at(row[6].toInt()), 1e-6);
        EXPECT_EQ(times.boundaryNearest(Seconds(row[8].toDouble())), Frame(row[6].toInt()));
        EXPECT_EQ(times.boundaryNearest(Seconds(row[9].toDouble())), Frame(row[7].toInt()));
    }
    EXPECT_THAT(frames, ElementsAre(0, 1, 1, 300, 300, 301));
}

INSTANTIATE_TEST_SUITE_P(Export, AtAnyRate, testing::Values("24000/1001", "30000/1001", "60000/1001"));

TEST_F(Export, SaysHowMuchIsUnreviewed) {
    makeAlignedProject();
    EXPECT_THAT(exportAs(u"csv"_s).summary(), mentions("100% has not been reviewed", "490 of 490"));
    confirm({{5, 30}, {35, 80}});
    EXPECT_THAT(exportAs(u"csv"_s).summary(), mentions("84%", "410 of 490"));
    EXPECT_THAT(read(u"out/warpline-export.json"_s).toStdString(), testing::HasSubstr("\"unreviewed_frames\": 410"));
    EXPECT_EQ(csvRows()[1][10], u"confirmed");
    EXPECT_EQ(csvRows()[2][10], u"suggested");
}

TEST_F(Export, ConfirmedOnlyNeverPassesUnreviewedTimeOffAsBackground) {
    makeAlignedProject();
    confirm({{5, 30}});
    exportAs(u"csv"_s, true);
    EXPECT_EQ(csvRows().size(), 1);
    EXPECT_THAT([&] { exportAs(u"mstcn"_s, true); }, failsWith("no confirmed work"));

    exportAs(u"mstcn"_s);
    confirm({{5, 30}, {30, 80}, {80, 100}, {100, 140}});
    EXPECT_EQ(exportAs(u"mstcn"_s, true).report.warnings.size(), 3);
    EXPECT_THAT(QDir(path(u"out/groundTruth"_s)).entryList(QDir::Files), ElementsAre(u"v0.txt"_s));
}

TEST_F(Export, AnUnalignedVideoIsReportedAndTheOthersGoThrough) {
    makeAlignedProject();
    writeFeatures(u"new"_s, "a20b20");
    importAll();
    const ExportResult result = exportAs(u"mstcn"_s);
    EXPECT_EQ(result.videos, 4);
    EXPECT_THAT(result.report.failures, ElementsAre(mentions("new", "not been aligned")));
}

TEST_F(Export, ReplacesItsOwnFilesButNeverAPersonsUnasked) {
    makeAlignedProject();
    exportAs(u"mstcn"_s);
    confirm({{5, 20}});
    exportAs(u"mstcn"_s);
    write(u"out/groundTruth/v3.txt"_s, "precious");
    EXPECT_THROW(exportAs(u"mstcn"_s), WouldOverwrite);
    EXPECT_EQ(read(u"out/groundTruth/v3.txt"_s), "precious");
    exportAs(u"mstcn"_s, false, true);
    EXPECT_NE(read(u"out/groundTruth/v3.txt"_s), "precious");
}

TEST_F(Export, NeverReplacesTheProjectOrItsFiles) {
    makeAlignedProject();
    QDir().mkpath(path(u"out"_s));
    QFile::link(projectPath(), path(u"out/segments.csv"_s));
    EXPECT_THAT([&] { exportAs(u"csv"_s, false, true); }, failsWith("belongs to the project"));
    Store store(projectPath());
    EXPECT_THAT([&] { exportProject(store, {path(u"v0.npy"_s), u"csv"_s}, Job()); }, failsWith("needs a folder"));
}

TEST_F(Export, PeoplesTextStaysText) {
    write(u"a.npy"_s, npy(featuresOf(runs("a20"))));
    write(u"a.txt"_s, "=SUM(A1), \"x\"\n混ぜる");
    importAll();
    align();
    Edit edit(u"Rename"_s);
    Video escaping = project().videos[0].video;
    escaping.name = u"../../escaped"_s;
    edit.replace(project().videos[0].video, escaping);
    Store(projectPath()).history().commit(edit);

    exportAs(u"csv"_s);
    EXPECT_EQ(csvRows()[0][3], u"'=SUM(A1), \"x\"");
    EXPECT_TRUE(read(u"out/segments.csv"_s).startsWith("\xEF\xBB\xBF"));
    exportAs(u"mstcn"_s);
    EXPECT_TRUE(QFileInfo::exists(path(u"out/groundTruth/__/__/escaped.txt"_s)));
}

class Score : public Scratch {};

TEST_F(Score, ReadsEitherLayoutAndAnySpelling) {
    write(u"truth/groundTruth/a.txt"_s, "SIL\r\ntake_cup\r\ntake_cup\r\nstir\r\n\r\n");
    write(u"truth/groundTruth/sub/b.txt"_s, "stir\nstir\n");
    write(u"ours/a.txt"_s, "background\nTake_the_cup\nstir\nstir");
    write(u"ours/sub/b"_s, "### Frame level recognition: ###\nstir SIL\n");
    const ScoreResult result =
        scoreFolders(QDir::current().relativeFilePath(path(u"ours"_s)), path(u"truth"_s), u"SIL"_s);
    EXPECT_DOUBLE_EQ(result.scores.accuracy, 100 * 4.0 / 6);
    EXPECT_DOUBLE_EQ(result.scores.accuracyWithoutBackground, 60);
}

TEST_F(Score, SaysWhatItCouldNotCompare) {
    for (const char* name : {"truth/a.txt", "truth/b.txt", "truth/c.txt", "ours/a.txt", "ours/d.txt"}) {
        write(QString::fromLatin1(name), "stir\nstir\n");
    }
    write(u"ours/b.txt"_s, "stir\n");
    const Report report = scoreFolders(path(u"ours"_s), path(u"truth"_s), u"background"_s).report;
    EXPECT_THAT(report.failures, ElementsAre(mentions("b.txt", "has 1 frames", "has 2"), mentions("d.txt", "no file")));
    EXPECT_THAT(report.warnings, ElementsAre(mentions("\"c\"")));
}

} // namespace
} // namespace warpline
