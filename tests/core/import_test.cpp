#include "core/annotation/segments.h"
#include "support/project_test.h"

namespace warpline {
namespace {

using namespace fixtures;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

class Import : public ProjectTest {
protected:
    /// Videos of different lengths differ in content too.
    void video(const QString& name) { numberedVideo(path(name), ++frames_); }

private:
    int frames_ = 10;
};

TEST_F(Import, PairsFilesSideBySideOrInTheirOwnFolders) {
    video(u"a.MP4"_s);
    write(u"A.txt"_s, "Take the bread");
    video(u"videos/b.1.mkv"_s);
    write(u"transcripts/b.1.txt"_s, "take_bread\nstir");
    write(u"features/c.npy"_s, npy(featuresOf(runs("a20"))));
    write(u"steps.csv"_s, "video;step\nc.npy;STIR");
    video(u"untold.mp4"_s);
    write(u"groundTruth/untold.txt"_s, "secret");
    write(u"splits/test.txt"_s, "a");
    write(u"mapping.txt"_s, "0 stir");
    write(u"README.txt"_s, "Hello");

    const ImportResult result = importAll();
    EXPECT_THAT(result.report.failures + result.report.warnings, IsEmpty());
    EXPECT_THAT(outline(),
                ElementsAre(u"a: Take the bread"_s, u"b.1: Take the bread, stir"_s, u"c: stir"_s, u"untold:"_s));
}

TEST_F(Import, TellsVideosOfOneNameApartByTheirFolders) {
    for (const QString& folder : {u"case01"_s, u"case02"_s, u"case03"_s}) {
        video(folder + u"/video.mp4"_s);
        write(folder + u"/video.txt"_s, folder.toUtf8());
    }
    import({path(u"case01"_s), path(u"case02"_s)});
    importAll();
    EXPECT_THAT(outline(),
                ElementsAre(u"case01/video: case01"_s, u"case02/video: case02"_s, u"case03/video: case03"_s));
    EXPECT_THAT(import({write(u"t.csv"_s, "video,step\nvideo,stir")}).report.failures,
                ElementsAre(mentions("could mean")));
}

TEST_F(Import, TwiceAddsNothing) {
    video(u"data/a.mp4"_s);
    write(u"data/a.txt"_s, "stir");
    writeFeatures(u"data/b"_s, "a20b20");
    import({path(u"data"_s)});
    align();
    const QByteArray before = read(u"p.warpline"_s);
    run(u"cp"_s, {u"-r"_s, path(u"data"_s), path(u"copy"_s)});

    for (const QString& folder : {u"data"_s, u"copy"_s}) {
        const ImportResult again = import({path(folder)}, std::nullopt);
        EXPECT_THAT(again.report.failures, IsEmpty());
        EXPECT_EQ(again.summary(), u"No new videos or transcripts.");
    }
    EXPECT_EQ(read(u"p.warpline"_s), before);
}

TEST_F(Import, FindsAMovedVideoByItsContent) {
    video(u"old/a.mp4"_s);
    write(u"old/a.txt"_s, "stir");
    importAll();
    const VideoId id = project().videos[0].video.id;
    QDir().mkpath(path(u"new"_s));
    QFile::rename(path(u"old/a.mp4"_s), path(u"new/renamed.mp4"_s));
    EXPECT_THAT(align().report.failures, ElementsAre(mentions("a.mp4", "missing")));

    EXPECT_EQ(import({path(u"new"_s)}).videosUpdated, 1);
    EXPECT_THAT(outline(), ElementsAre(u"old/a: stir"_s));
    EXPECT_EQ(project().videos[0].video.id, id);
    EXPECT_EQ(align().videos, 1);
}

TEST_F(Import, AProjectMovesWithItsFolder) {
    writeFeatures(u"here/a"_s, "a20b20");
    importFiles(path(u"here/p.warpline"_s), previewImport(path(u"here/p.warpline"_s), {{path(u"here"_s)}, 10}), Job());
    QDir().rename(path(u"here"_s), path(u"there"_s));
    Store store(path(u"there/p.warpline"_s));
    EXPECT_EQ(alignProject(store, {}, Job()).videos, 1);
}

TEST_F(Import, EachBadFileGetsOneMessageAndTheOthersGoThrough) {
    writeFeatures(u"good"_s, "a20b20");
    writeFeatures(u"good2"_s, "b20a30");
    write(u"broken.mp4"_s, "no video");
    write(u"broken.txt"_s, "stir");
    video(u"blank.mp4"_s);
    write(u"blank.txt"_s, "\n \n");
    write(u"orphan.txt"_s, "stir");
    video(u"short.mp4"_s);
    write(u"short.txt"_s, QByteArray("up\ndown\n").repeated(10));
    Matrix spoilt = featuresOf(runs("a30"));
    spoilt(4, 2) = std::nanf("");
    write(u"nan.npy"_s, npy(spoilt));
    writeFeatures(u"wide"_s, "a40", 12);

    EXPECT_THAT(importAll().report.failures,
                UnorderedElementsAre(mentions("broken.mp4", "damaged"), mentions("blank.txt", "empty"),
                                     mentions("orphan.txt", "no video"),
                                     mentions("short.txt", "more steps (20)", "frames (12)"),
                                     mentions("nan.npy", "NaN"), mentions("wide.npy", "12 wide", "8 wide")));
    EXPECT_THAT(outline(),
                ElementsAre(u"blank:"_s, u"good: do_aaa, do_bbb"_s, u"good2: do_bbb, do_aaa"_s, u"short:"_s));
    EXPECT_EQ(project().labels.size(), 2);
    EXPECT_EQ(align().videos, 2);
}

TEST_F(Import, AsksForTheRateOfFeaturesAndHasNoDefault) {
    writeFeatures(u"a"_s, "a20");
    writeFeatures(u"b"_s, "b20");
    EXPECT_THAT(import({path()}, std::nullopt).report.failures, ElementsAre(mentions("a.npy and 1 more", "--fps")));
    EXPECT_FALSE(QFileInfo::exists(projectPath()));
    import({path()}, 4);
    EXPECT_EQ(project().videos[0].video.duration.count(), 5);
}

TEST_F(Import, FeaturesBesideAVideoStandForItsFrames) {
    for (const auto& [name, pattern] : {std::pair{u"x"_s, "a15b20c15"}, {u"y"_s, "b20c15a15"}, {u"z"_s, "c10a20b20"}}) {
        numberedVideo(path(name + u".mp4"_s), 100);
        writeFeatures(name, pattern);
    }
    EXPECT_THAT(import({path()}, std::nullopt).report.failures, IsEmpty());
    align();
    EXPECT_NEAR(static_cast<double>(segmentsOf(firstTier(), project().videos[0].video).at(1).frames.start.value()), 30,
                7)
        << "not at sample 15";
}

TEST_F(Import, ReportsStepsOutsideTheVocabularyWithTheNearest) {
    video(u"a.mp4"_s);
    write(u"a.txt"_s, "brot_nehmen\nMilch giesen\n");
    write(u"vocabulary.csv"_s, "label,verb,noun\nBrot nehmen,nehmen,Brot\nMilch gießen,gießen,Milch\n");
    EXPECT_THAT(importAll().report.warnings,
                ElementsAre(mentions("a.txt, line 2", "\"Milch giesen\"", "nearest is \"Milch gießen\"")));
    EXPECT_EQ(project().labels[0].verb, u"nehmen");
    EXPECT_THAT(outline(), ElementsAre(u"a: Brot nehmen, Milch giesen"_s));
}

TEST_F(Import, AChangedTranscriptKeepsPinsOrIsRefused) {
    makeAlignedProject();
    changeSteps([](QList<Step>& steps) { steps[2].start = Frame(80); });
    import({write(u"v0.txt"_s, "do_aaa\nnew\ndo_bbb\ndo_ccc\ndo_aaa")});
    EXPECT_EQ(firstTier().steps.at(3).start, Frame(80));
    EXPECT_FALSE(firstTier().isAligned());

    EXPECT_THAT(import({write(u"v0.txt"_s, "do_aaa")}).report.failures, ElementsAre(mentions("v0.txt", "corrected")));
    EXPECT_EQ(firstTier().steps.size(), 5);
}

TEST_F(Import, AnUnchangedFileLeavesLaterEditsOfItsTranscriptAlone) {
    makeAlignedProject();
    changeSteps([](QList<Step>& steps) { steps.removeFirst(); });
    EXPECT_EQ(importAll().summary(), u"No new videos or transcripts.");
    EXPECT_EQ(outline().first(), u"v0: do_bbb, do_ccc, do_aaa");
}

TEST_F(Import, AChangedFileIsNeverUsedInPlaceOfTheOneImported) {
    makeAlignedProject();
    write(u"v0.npy"_s, npy(featuresOf(runs("a99"))));
    EXPECT_THAT(align().report.failures, ElementsAre(mentions("v0.npy", "has changed")));
    changeSteps([](QList<Step>& steps) { steps[2].start = Frame(80); });
    EXPECT_THAT(importAll().report.failures, ElementsAre(mentions("v0.npy", "99 frames", "140")));
}

TEST_F(Import, StreamsWithNoTimesOrKeyFramesAreStoredAndAligned) {
    for (const QString& ending : {u"h264"_s, u"mjpeg"_s, u"gif"_s}) {
        ffmpeg(u"-f lavfi -i testsrc2=s=64x64:d=1"_s, {}, path(ending + u'.' + ending));
        write(ending + u".txt"_s, "one\ntwo");
    }
    EXPECT_THAT(importAll().report.failures, IsEmpty());
    EXPECT_EQ(align().videos, 3);
}

TEST_F(Import, HelpsWithFilesThatAlmostFit) {
    writeFeatures(u"001"_s, "a20");
    write(u"more.csv"_s, "video,step\n1,stir");
    write(u"steps.xlsx"_s, "PK");
    write(u"case/film.npy"_s, npy(Matrix(20, 8)));
    write(u"case/steps.txt"_s, "stir");
    write(u"case/warpline-export.json"_s, "{}");
    write(u"case/segments.csv"_s, "video,step\nfilm,0");
    const Report report = importAll().report;
    EXPECT_THAT(report.failures, ElementsAre(mentions("nearest name is \"001\"")));
    EXPECT_THAT(report.warnings, ElementsAre(mentions("steps.xlsx", "save it as CSV")));
    EXPECT_THAT(outline(), ElementsAre(u"001: do_aaa"_s, u"case/film: stir"_s));
    EXPECT_THAT(align().report.warnings, ElementsAre(mentions("case/film", "never changes")));
}

TEST_F(Import, AStatedWidthOverrulesTheGuess) {
    write(u"a.npy"_s, npy(Matrix(10, 30)));
    EXPECT_EQ(importAll().featureWidth, 10);
    importFiles(projectPath(), previewImport(projectPath(), {.paths = {path()}, .featureWidth = 30}), Job());
    EXPECT_EQ(project().videos.at(0).video.frames, 10);
}

TEST_F(Import, FrameLabelsAreNoTranscript) {
    writeFeatures(u"a"_s, "a100");
    write(u"a.txt"_s, QByteArray("stir\n").repeated(100));
    EXPECT_THAT(importAll().report.failures, ElementsAre(mentions("a.txt", "each frame")));
}

TEST_F(Import, ATableCanFillSeveralTiers) {
    write(u"a.npy"_s, npy(featuresOf(runs("a20b20"))));
    write(u"t.tsv"_s, "video\ttier\tstep\na\tleft\thold\na\tright\tcut\na\tright\tstir");
    importAll();
    align();
    const AnnotatedVideo both = project().videos.at(0);
    ASSERT_EQ(both.tiers.size(), 2);
    EXPECT_EQ(both.tier({})->alignment.steps.size(), 1);
    EXPECT_EQ(both.tier(u"Right"_s)->alignment.steps.size(), 2);
}

TEST_F(Import, CancellingKeepsWhatWasRead) {
    for (int index = 0; index < 200; ++index) {
        write(u"v%1.npy"_s.arg(index), npy(featuresOf(QByteArray::number(10'000'000'000 + index))));
    }
    const std::stop_source stop;
    const Job job(stop.get_token(), [&](const QString&, double share) { share > 0.1 && stop.request_stop(); });
    EXPECT_THROW(importFiles(projectPath(), previewImport(projectPath(), {{path()}, 10}), job), Cancelled);
    const qsizetype kept = project().videos.size();
    EXPECT_THAT(kept, testing::AllOf(testing::Ge(20), testing::Lt(200)));
    EXPECT_EQ(importAll().videosAdded, 200 - kept);
}

} // namespace
} // namespace warpline
