#include "support/exchange_test.h"
#include "support/program.h"

#include <QMessageBox>
#include <QStringEncoder>

namespace warpline {
namespace {

class AnnotationImport : public ExchangeTest {
protected:
    static QByteArray eaf(const QByteArray& tiers) {
        return R"(<ANNOTATION_DOCUMENT><HEADER><MEDIA_DESCRIPTOR MEDIA_URL="file:///C:/far/tea.mp4" TIME_ORIGIN="2000"/></HEADER><TIME_ORDER>
<TIME_SLOT TIME_SLOT_ID="s" TIME_VALUE="1000"/><TIME_SLOT TIME_SLOT_ID="e" TIME_VALUE="3000"/></TIME_ORDER><TIER TIER_ID="hand">
<ALIGNABLE_ANNOTATION ANNOTATION_ID="a" TIME_SLOT_REF1="s" TIME_SLOT_REF2="e"><ANNOTATION_VALUE>stir</ANNOTATION_VALUE></ALIGNABLE_ANNOTATION></TIER>
)" + tiers + "</ANNOTATION_DOCUMENT>";
    }
};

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
    take(write(u"tea.avi.labels"_s, "1-30 SIL \n31-150 take_bowl\n151-398 SIL\n"));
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
        {u"tea.csv"_s, "label;start_frame;end_frame\nstir;1E+01;12,0\npour;20;1,000", "line 3"},
        {u"tea.txt"_s, "stir\npour", "transcript"},
        {u"tea.json"_s, "{\n\"database\": {\n,}", "line 3"},
        {u"tea.json"_s, QByteArray(5000, '['), "nested"},
        {u"tea.json"_s, R"({"tea": {"annotations": [{"label": "stir", "segment": [1]}]}})", "a time is missing"},
        {u"tea.json"_s, R"({"some": "thing"})", "no known format"},
        {u"tea.eaf"_s, eaf(QByteArray("<a>").repeated(200)), "nested"},
        {u"coffee.vtt"_s, "00:01.000 --> 00:02.000\nstir", "no video named"}};
    for (const auto& [name, content, cause] : cases) {
        EXPECT_THAT(take(write(name, content)).report.failures,
                    testing::ElementsAre(mentions(name.toStdString(), cause)));
    }
    EXPECT_THAT(project().labels, testing::IsEmpty());
}

TEST_F(AnnotationImport, ATextGridsByteOrderMarkIsHonoured) {
    addTea();
    const QString text =
        u"\uFEFF\"ooTextFile\" \"TextGrid\" 0 9 <exists> 1 \"IntervalTier\" \"a\" 0 9 1 1 2 \"rühren\""_s;
    take(write(u"tea.TextGrid"_s, QStringEncoder(QStringEncoder::Utf16BE)(text)));
    EXPECT_THAT(tiersOf(project()), testing::ElementsAre(u"a: rühren 10-20"_s));
}

TEST_F(AnnotationImport, LabelStudioCountsFromOneAtItsOwnRateAndPhantomsAreCounted) {
    addTea();
    const QString file =
        write(u"tasks.json"_s, R"([{"data": {"video": "/data/upload/3/0a1b2c3d-tea.mp4"}, "annotations": [
        {"result": [{"type": "timelinelabels", "value": {"ranges": [{"start": 21, "end": 40}], "timelinelabels": ["stir"]}},
                    {"type": "timelinelabels", "value": {"timelinelabels": ["phantom"]}},
                    {"type": "timelinelabels", "value": {"ranges": [], "timelinelabels": ["phantom"]}}]},
        {"was_cancelled": true, "result": [{"type": "timelinelabels", "value": {"ranges": [{"start": 1, "end": 9}], "timelinelabels": ["no"]}}]},
        {"result": [{"type": "timelinelabels", "value": {"ranges": [{"start": 25, "end": 40}], "timelinelabels": ["stir"]}}]}]}])");
    EXPECT_THAT(take(file).report.failures, testing::ElementsAre(mentions("frameRate", "--fps")));
    write(u"config.xml"_s, R"(<View><Video name="video" value="$video" frameRate="20"/></View>)");
    EXPECT_THAT(take(file).report.warnings, testing::ElementsAre(mentions("no range", ": 2.")));
    EXPECT_THAT(tiersOf(project()), testing::ElementsAre(u"actions: stir 10-20"_s, u"actions 2: stir 12-20"_s));
}

TEST_F(AnnotationImport, TheWindowAsksForAMissingRateOrVideo) {
    addTea();
    ui->open(projectPath());
    ui->drop(write(u"tasks.json"_s, R"([{"data": {"video": "other.mp4"}, "annotations": [{"result": [
        {"type": "timelinelabels", "value": {"ranges": [{"start": 21, "end": 40}], "timelinelabels": ["stir"]}}]}]}])"));
    WindowDriver::until([] { return QApplication::activeModalWidget() != nullptr; });
    ui->type(u"20"_s);
    ui->press(u"Return"_s);
    WindowDriver::clickButton(ui->part<QMessageBox>(), u"Add it to the open video"_s);
    ui->settle();
    EXPECT_THAT(tiersOf(project()), testing::ElementsAre(u"actions: stir 10-20"_s));
}

TEST_F(AnnotationImport, ViasFullExportNamesItsOptions) {
    addTea();
    take(write(u"via.csv"_s, R"(# Exported using VGG Image Annotator
# ATTRIBUTE = {"1":{"aname":"hand","options":{"0":"pour","1":"stir"}},"2":{"aname":"place"}}
# CSV_HEADER = metadata_id,file_list,flags,temporal_coordinates,spatial_coordinates,metadata
"1_b","[""tea.mp4""]",0,"[3,4.5]","[]","{""1"":""1""}"
"1_c","[""tea.mp4""]",0,"[]","[]","{""2"":""kitchen""}"
"1_a","[""tea.mp4""]",0,"[1,2]","[]","{""1"":""0""}")"));
    EXPECT_THAT(tiersOf(project()), testing::ElementsAre(u"hand: pour 10-20, stir 30-45"_s));
    EXPECT_EQ(project().videos[0].video.attributes.value(u"place"), u"kitchen"_s);
}

TEST_F(AnnotationImport, CharadesIsSortedClippedAndSpreadOverTiers) {
    addTea();
    write(u"Charades_v1_classes.txt"_s, "c001 Holding a cup\n");
    const Report report =
        take(write(u"train.csv"_s,
                   "id,script,actions,length\ntea,\"a, b\",c002 30.0 44.1;c001 1.0 31.0;c003 9.0 8.0,40\n"
                   "absent,,c001 1 2,9\nempty,,,9\n"))
            .report;
    EXPECT_THAT(tiersOf(project()),
                testing::ElementsAre(u"actions: Holding a cup 10-310"_s, u"actions 2: c002 300-400"_s));
    EXPECT_THAT(report.warnings, testing::ElementsAre(mentions("Left out", ": 1."), mentions("lacks", "absent")));
}

TEST_F(AnnotationImport, FramesAtAnotherRateAreNeverTakenAsTheVideosOwn) {
    addTea();
    const QString halved =
        write(u"groundTruth/tea.txt"_s, QByteArray("stir\n").repeated(50) + QByteArray("pour\n").repeated(150));
    EXPECT_THAT(take(halved).report.failures, testing::ElementsAre(mentions("200 frames", "has 400", "--fps")));
    EXPECT_THAT(take(write(u"tea.csv"_s, "label,start_frame,end_frame,end_seconds\nstir,100,200,4\n")).report.failures,
                testing::ElementsAre(mentions("not the same times")));
    Store store(projectPath());
    importAnnotations(store, {.paths = {halved}, .rate = 5}, Job());
    EXPECT_THAT(tiersOf(project()), testing::ElementsAre(u"actions: stir 0-100, pour 100-400"_s));
}

TEST_F(AnnotationImport, RowsFindTheirOwnVideoAndSuggestionsSpareATranscript) {
    writeFeatures(u"day1/tea"_s, "a50b50");
    importAll();
    take(write(u"all.csv"_s, "video,label,start_frame,end_frame,status\nday2/tea,wrong,1,2,\nday1/"
                             "tea,stir,3,9,suggested\nDay1/Tea,pour,9,20,suggested\n"));
    EXPECT_THAT(tiersOf(project()),
                testing::ElementsAre(mentions("actions: do_aaa"), u"actions 2: stir 3-9?, pour 9-20?"_s));
}

TEST_F(AnnotationImport, ATimedFileCanBeATranscriptOrHints) {
    const QString file = write(u"tea.csv"_s, "label,start_frame,end_frame\npour,90,200\nstir,10,100\n");
    for (const QString& use : {u"transcript"_s, u"hints"_s}) {
        startWith({u"tea"_s});
        ASSERT_EQ(runProgram({u"import"_s, projectPath(), file, u"--annotations"_s, u"--as"_s, use}).status, 0);
        EXPECT_THAT(outline(), testing::ElementsAre(u"tea: stir, pour"_s));
        EXPECT_FALSE(std::ranges::any_of(firstTier().steps, &Step::hasPins));
        EXPECT_EQ(firstTier().steps.at(1).hint, use == u"hints" ? std::optional(Frame(90)) : std::nullopt);
    }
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
