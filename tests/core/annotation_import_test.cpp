#include "core/annotation/segments.h"
#include "core/formats/annotation_file.h"
#include "core/use_cases/import_annotations.h"
#include "support/program.h"
#include "support/window_test.h"

#include <QDirIterator>

#include <random>

namespace warpline {
namespace {

class AnnotationImport : public WindowTest {
protected:
    /// One video, "tea", of 400 frames.
    void addTea(double rate = 10) const {
        write(u"tea.npy"_s, fixtures::npy(fixtures::featuresOf(fixtures::runs("a400"))));
        import({path(u"tea.npy"_s)}, rate);
    }

    AnnotationResult take(const QString& file, const QString& video = {}) const {
        Store store(projectPath());
        return importAnnotations(store, {{file}, video}, Job());
    }

    /// Such as "actions: stir 3-9, pour 9-12?" for each tier, where "?" marks a suggestion.
    static QStringList tiersOf(const Project& shown) {
        QStringList lines;
        for (const Annotation& annotation : shown.videos.first().tiers) {
            QStringList parts;
            for (const Segment& segment : segmentsOf(annotation, shown.videos.first().video)) {
                parts << u"%1 %2-%3%4"_s.arg(
                    shown.labelsById()[segment.label].name, QString::number(segment.frames.start.value()),
                    QString::number(segment.frames.end.value()), segment.confirmed ? QString() : u"?"_s);
            }
            lines << annotation.tier.name + u": "_s + parts.join(u", "_s);
        }
        return lines;
    }

    static QByteArray eaf(const QByteArray& tiers) {
        return R"(<ANNOTATION_DOCUMENT><HEADER><MEDIA_DESCRIPTOR MEDIA_URL="file:///C:/far/tea.mp4" TIME_ORIGIN="2000"/></HEADER><TIME_ORDER>
<TIME_SLOT TIME_SLOT_ID="s" TIME_VALUE="1000"/><TIME_SLOT TIME_SLOT_ID="e" TIME_VALUE="3000"/></TIME_ORDER><TIER TIER_ID="hand">
<ALIGNABLE_ANNOTATION ANNOTATION_ID="a" TIME_SLOT_REF1="s" TIME_SLOT_REF2="e"><ANNOTATION_VALUE>stir</ANNOTATION_VALUE></ALIGNABLE_ANNOTATION></TIER>
)" + tiers + "</ANNOTATION_DOCUMENT>";
    }
};

TEST_F(AnnotationImport, EveryFormatGivesBackItsExportFrameForFrameAtAnyRate) {
    std::mt19937 random(1);
    for (const double rate : {24'000.0 / 1001, 25.0, 30'000.0 / 1001, 60'000.0 / 1001}) {
        for (const QString& format : {u"csv"_s, u"eaf"_s, u"textgrid"_s, u"vtt"_s, u"srt"_s}) {
            QByteArray table = "label,start_frame,end_frame,status\n\"=a <b> & \"\"c\"\" --> d\",0,1,\nlast,399,400,\n";
            for (std::size_t start = 1, length = 0; start < 380; start += length + random() % 2) {
                length = 1 + random() % 12;
                table += u"step %1,%2,%3,%4\n"_s.arg(random() % 5)
                             .arg(start)
                             .arg(start + length)
                             .arg(format != u"srt" && random() % 3 == 0 ? u"suggested"_s : QString())
                             .toUtf8();
            }
            QFile::remove(projectPath());
            addTea(rate);
            take(write(u"tea.csv"_s, table));
            const QStringList expected = tiersOf(project());
            ASSERT_THAT(expected, testing::ElementsAre(mentions("--> d 0-1,", "last 399-400")));
            Store first(projectPath());
            exportProject(first, {path(format), format}, Job());
            QFile::remove(projectPath());
            addTea(rate);
            EXPECT_THAT(take(path(format)).report.failures, testing::IsEmpty());
            EXPECT_EQ(tiersOf(project()), expected) << format.toStdString() << " at " << rate;
            EXPECT_EQ(take(path(format)).added, 0);
        }
    }
}

TEST_F(AnnotationImport, AnEafFilesOriginAndDependentTiersAreHonoured) {
    addTea();
    take(write(
        u"other.eaf"_s,
        eaf(R"(<TIER TIER_ID="parts"><REF_ANNOTATION ANNOTATION_ID="b" ANNOTATION_REF="a"><ANNOTATION_VALUE>dip</ANNOTATION_VALUE></REF_ANNOTATION>
<REF_ANNOTATION ANNOTATION_ID="c" ANNOTATION_REF="a" PREVIOUS_ANNOTATION="b"><ANNOTATION_VALUE>turn</ANNOTATION_VALUE></REF_ANNOTATION></TIER>)")));
    EXPECT_THAT(tiersOf(project()),
                testing::ElementsAre(u"hand: stir 30-50"_s, mentions("parts: dip 30-", "?, turn", "-50?")));
}

TEST_F(AnnotationImport, OverlapsAndOtherWorkGoToFurtherTiers) {
    addTea();
    const AnnotationResult result =
        take(write(u"tea.srt"_s, "1\n00:00:01,000 --> 00:00:03,000\n<i>stir</i>\n2\n00:00:02.0 --> "
                                 "00:00:02.0\nlook\n\n00:09:00,000 --> 00:09:01,000\nlate"));
    EXPECT_THAT(result.report.warnings, testing::ElementsAre(mentions("after the end")));
    take(write(u"tea.avi.labels"_s, "1-30 SIL \n31-150 take_bowl\n"));
    EXPECT_THAT(tiersOf(project()), testing::ElementsAre(u"actions: stir 10-30"_s, u"actions 2: look 20-21"_s,
                                                         u"actions 3: take_bowl 30-150"_s));
}

TEST_F(AnnotationImport, StraySpacesAndATotalChangeNothing) {
    addTea();
    take(write(u"tea.vtt"_s, "WEBVTT \n\n1 suggested \n00:01.000 --> 00:02.000 \nstir "));
    take(write(u"tea.csv"_s, "Mine\n\nTier;Label;Start (s);End (s)\nb;pour;1,5;3\nb;Total;1,5;3"));
    EXPECT_THAT(tiersOf(project()), testing::ElementsAre(u"actions: stir 10-20?"_s, u"b: pour 15-30"_s));
}

TEST_F(AnnotationImport, AMalformedFileIsNamedWithItsLineAndChangesNothing) {
    addTea();
    const QList<std::tuple<QString, QByteArray, const char*>> cases{
        {u"tea.eaf"_s, eaf(R"(<TIER><REF_ANNOTATION ANNOTATION_ID="b" ANNOTATION_REF="b"/></TIER>)"), "line 4"},
        {u"tea.eaf"_s, R"(<!DOCTYPE x [<!ENTITY e SYSTEM "tea.npy">]>)" + eaf("&e;"), "document type"},
        {u"tea.TextGrid"_s, "\"ooTextFile\"\n\"TextGrid\"\n0 1 <exists> 1\n\"IntervalTier\" \"a\" 0 1 2\n0 1 \"b\"",
         "line 5"},
        {u"tea.TextGrid"_s, "\"ooTextFile\"\n\"caf\xE9\"", "line 2"},
        {u"tea.vtt"_s, "WEBVTT\n\n00:01.000 --> 00:02.000\nstir\n\nsoon --> later", "line 6"},
        {u"tea.csv"_s, "label;start_seconds;end_seconds\nstir;1,5;2\npour;x;3", "line 3"},
        {u"tea.txt"_s, "stir\npour", "transcript"},
        {u"coffee.vtt"_s, "00:01.000 --> 00:02.000\nstir", "no video named"}};
    for (const auto& [name, content, cause] : cases) {
        EXPECT_THAT(take(write(name, content)).report.failures,
                    testing::ElementsAre(mentions(name.toStdString(), cause)));
    }
    EXPECT_THAT(project().labels, testing::IsEmpty());
}

TEST_F(AnnotationImport, RealFilesAreRead) {
    const QString folder = sharedData(u"formats"_s);
    if (folder.isEmpty()) {
        GTEST_SKIP() << "the shared data is not there";
    }
    addTea(0.5);
    for (QDirIterator walk(folder, QDir::Files, QDirIterator::Subdirectories); walk.hasNext();) {
        if (looksLikeAnnotations(walk.next())) {
            EXPECT_THAT(take(walk.filePath(), u"tea"_s).report.failures, testing::IsEmpty());
        }
    }
    const QList<WrittenTier> mary = readAnnotations(folder + u"/textgrid/mary.TextGrid"_s);
    ASSERT_EQ(mary.size(), 3);
    EXPECT_EQ(mary[1].entries.first().text, u"mary"_s);
    EXPECT_EQ(mary[2].points.size(), 4);
}

TEST_F(AnnotationImport, OneCommandTakesVideosWithTheirAnnotationsAndSoDoesADrop) {
    fixtures::numberedVideo(path(u"tea.mp4"_s), 100);
    write(u"groundTruth/tea.txt"_s, QByteArray("background\n").repeated(10) + QByteArray("stir\n").repeated(90));
    EXPECT_EQ(runProgram({u"import"_s, projectPath(), path(), u"--annotations"_s}).status, 0);
    ui->open(projectPath());
    ui->drop(write(u"tea.left.vtt"_s, "WEBVTT\n\n00:01.000 --> 00:02.000\nhold cup"));
    ui->settle();
    EXPECT_THAT(tiersOf(ui->desk().project()),
                testing::ElementsAre(u"actions: stir 10-100"_s, u"left: hold cup 25-50"_s));
}

} // namespace
} // namespace warpline
