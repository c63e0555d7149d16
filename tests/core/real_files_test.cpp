// Files that other tools wrote, and other tools reading ours.

#include "core/formats/word_list.h"
#include "support/exchange_test.h"

#include <QProcess>

namespace warpline {
namespace {

class RealFiles : public ExchangeTest {
protected:
    void SetUp() override {
        if (folder.isEmpty()) {
            GTEST_SKIP() << "the shared data is not there";
        }
    }

    AnnotationFile readReal(const QString& name) const {
        return readAnnotations(folder + u'/' + name, {.lengthOf = [](const QString& video) {
                                   return Seconds(video.contains(u"180s") ? 179.96 : 359.96);
                               }});
    }

    static QString textOf(const Moment& moment) {
        const auto* frame = std::get_if<Frame>(&moment);
        const auto* time = std::get_if<Seconds>(&moment);
        return frame != nullptr ? u"#%1"_s.arg(frame->value())
                                : QString::number(time != nullptr ? time->count() : -1, 'f', 3);
    }

    /// The numbers of entries and points, and the first entry.
    QString summaryOf(const QString& name) const {
        qsizetype entries = 0;
        qsizetype points = 0;
        QString first;
        for (const WrittenTier& tier : readReal(name).tiers) {
            if (entries == 0 && !tier.entries.isEmpty()) {
                const WrittenEntry& entry = tier.entries.first();
                first = u" %1 %2 %3"_s.arg(textOf(entry.start), textOf(entry.end),
                                           entry.text.simplified().left(14).trimmed());
            }
            entries += tier.entries.size();
            points += tier.points.size();
        }
        return u"%1+%2"_s.arg(entries).arg(points) + first;
    }

    QString folder = sharedData(u"formats"_s);
};

TEST_F(RealFiles, EachGivesItsAnnotations) {
    const QList<std::pair<QString, QString>> expected{
        {u"activitynet/bmn_variant.json"_s, u"2+0 0.300 0.600 Rock climbing"_s},
        {u"activitynet/gt_no_database_wrapper.json"_s, u"4+0 11.554 57.068 Wakeboarding"_s},
        {u"activitynet/results.json"_s, u"14+0 0.000 206.347 Wakeboarding"_s},
        {u"boris/v7_aggregated.tsv"_s, u"10+8 1.800 8.125 s"_s},
        {u"boris/v7_tabular.csv"_s, u"4+0 3.300 7.750 s"_s},
        {u"boris/v8_aggregated.first200.csv"_s, u"0+199"_s},
        {u"boris/v8_tabular.first10.csv"_s, u"5+0 5.355 9.626 behavior1"_s},
        {u"eaf/blank.eaf"_s, u"0+0"_s},
        {u"eaf/elan_example_2.3.eaf"_s, u"314+0 0.280 1.250 so from here."_s},
        {u"eaf/fables_3.0.scrubbed.eaf"_s, u"97+0 0.610 2.710 This is a libr"_s},
        {u"epic100/EPIC_100_validation.P01.csv"_s, u"885+0 0.000 1.890 take plate"_s},
        {u"labelstudio/timeline_labels_webhook.json"_s, u"2+0 0.000 0.400 Car"_s},
        {u"mstcn/groundTruth/P16_cam01_P16_cereals.txt"_s, u"4+0 #0 #9 SIL"_s},
        {u"mstcn/groundTruth/P16_cam01_P16_tea.txt"_s, u"4+0 #0 #3 SIL"_s},
        {u"srt/bom-utf-16-le.srt"_s, u"7+0 6.500 9.000 About 2 months"_s},
        {u"srt/capability_tester.srt"_s, u"37+0 0.000 0.000 Don't show thi"_s},
        {u"srt/no-indexes.srt"_s, u"7+0 6.500 9.000 About 2 months"_s},
        {u"srt/sample.srt"_s, u"5+0 0.500 7.000 Caption text #"_s},
        {u"textgrid/bobby_words_with_newlines_longfile_elan.TextGrid"_s, u"5+4 0.065 0.412 \"\"\"BOBBY\"\"\" No"_s},
        {u"textgrid/mary.TextGrid"_s, u"18+4 0.315 0.385 m"_s},
        {u"textgrid/mary_longfile_with_negative_zero.TextGrid"_s, u"18+4 0.315 0.385 m"_s},
        {u"textgrid/utf_16_be.TextGrid"_s, u"1+0 0.000 1.000 ɰɻχʕ"_s},
        {u"webvtt/captions_with_bom.vtt"_s, u"4+0 0.500 7.000 Caption text #"_s},
        {u"webvtt/comments.vtt"_s, u"3+0 135.000 140.000 - Ta en kopp v"_s},
        {u"webvtt/cue_tags.vtt"_s, u"3+0 16.500 18.500 When the moon"_s},
        {u"webvtt/using_identifiers.vtt"_s, u"6+0 0.500 7.000 Caption text #"_s},

    };
    for (const auto& [name, summary] : expected) {
        EXPECT_EQ(summaryOf(name), summary) << name.toStdString();
    }
}

TEST_F(RealFiles, ListsOfWordsAndVideosAreTakenAsSuch) {
    Report report;
    EXPECT_EQ(readReal(u"eaf/fables_cv.ecv"_s).vocabulary.value(3).label, u"Title"_s);
    EXPECT_EQ(readReal(u"mstcn/mapping_bf.txt"_s).vocabulary.size(), 48);
    EXPECT_EQ(readWordList(folder + u"/epic100/EPIC_100_verb_classes.csv"_s, dark::Part::Verb, report).size(), 97);
    EXPECT_THAT([this] { readReal(u"epic100/EPIC_100_video_info.csv"_s); }, failsWith("needs the columns"));
    startWith({u"P03_cam01_P03_coffee"_s, u"P16_cam01_P16_tea"_s});
    take(folder + u"/mstcn/test.split1.bundle"_s);
    EXPECT_TRUE(project().videos[0].video.isTest);
    EXPECT_FALSE(project().videos[1].video.isTest);
}

TEST_F(RealFiles, BorisTimesRunOnAcrossFiles) {
    const QList<WrittenTier> tiers = readReal(u"boris/v8_aggregated.first200.csv"_s).tiers;
    const auto second =
        std::ranges::find_if(tiers, [](const WrittenTier& tier) { return tier.video.endsWith(u"GH020643.MP4"); });
    ASSERT_NE(second, tiers.end());
    const AnnotationFile old = readReal(u"boris/v7_aggregated.tsv"_s);
    EXPECT_EQ(textOf(old.tiers.at(1).entries.first().start), u"47.805"_s);
    EXPECT_THAT(readAnnotations(folder + u"/boris/v7_aggregated.tsv"_s).report.failures,
                testing::ElementsAre(mentions("lengths are not given")));
    // 1305.342 s, which the file also gives as frame 35823 of the second video at 59.94 a second.
    EXPECT_TRUE(
        std::ranges::any_of(second->points, [](const WrittenPoint& point) { return textOf(point.at) == u"597.630"; }));
}

TEST_F(RealFiles, ABorisProjectAndItsTableAgree) {
    const QStringList videos{u"video_test_25fps_360s"_s};
    startWith(videos, 3600);
    take(folder + u"/boris/v7_tabular.csv"_s);
    const QStringList fromTable = tiersOf(project());
    EXPECT_THAT(fromTable,
                testing::ElementsAre(mentions("subject1: s 33-77, s 99-162, s 184-245"), u"subject2: s 384-461"_s));
    EXPECT_EQ(project().videos[0].video.attributes.value(u"b"), u"text value for b"_s);
    startWith(videos, 3600);
    EXPECT_THAT(take(folder + u"/boris/test.boris"_s).report.failures, testing::IsEmpty());
    EXPECT_THAT(tiersOf(project()), testing::IsSupersetOf(fromTable));
}

TEST_F(RealFiles, ThoseWithManyVideosFindThoseThatAreThere) {
    startWith({u"P01_11"_s, u"bYUmtLBL7W4"_s, u"opossum_snow_short"_s}, 6000);
    for (const QString& name : {u"epic100/EPIC_100_validation.P01.csv"_s, u"activitynet/gt_no_database_wrapper.json"_s,
                                u"labelstudio/timeline_labels_webhook.json"_s}) {
        EXPECT_THAT(take(folder + u'/' + name).report.failures, testing::IsEmpty());
    }
    EXPECT_THAT(tiersOf(project(), 0),
                testing::ElementsAre(mentions("take plate 0-19,"), mentions("put down plate 16-2")));
    EXPECT_THAT(tiersOf(project(), 1), testing::ElementsAre(mentions("Wakeboarding 116-571,")));
    EXPECT_THAT(tiersOf(project(), 2), testing::ElementsAre(u"actions: Car 0-4"_s, u"actions 2: croquet_ball 2-6"_s));
}

class OtherReaders : public ExchangeTest {};

TEST_F(OtherReaders, FindOurLabelsAtTheSameTimes) {
    const QString packages = QStringLiteral(WARPLINE_PROGRAMS "/../python-readers");
    if (!QFileInfo::exists(packages + u"/webvtt"_s) &&
        QProcess::execute(u"python3"_s,
                          u"-m pip install --quiet --target"_s.split(u' ')
                              << packages << u"pympi-ling==1.71 praatio==6.2.2 webvtt-py==1.0.1"_s.split(u' ')) != 0) {
        GTEST_SKIP() << "the readers could not be installed";
    }
    qputenv("PYTHONPATH", packages.toUtf8());
    addTea(30'000.0 / 1001);
    take(
        write(u"tea.csv"_s,
              "label,start_frame,end_frame,status\n\"say \"\"é\"\" & go\",0,1,\nstir,1,30,suggested\nlast,399,400,\n"));
    const QList<std::pair<QString, QString>> readers{
        {u"eaf"_s, u"import pympi; rows = pympi.Elan.Eaf(f).get_annotation_data_for_tier('actions')"_s},
        {u"TextGrid"_s, u"from praatio.textgrid import openTextgrid as read; "
                        u"rows = [(a * 1000, b * 1000, t) for a, b, t in read(f, False).getTier('actions').entries]"_s},
        {u"vtt"_s, u"import webvtt, html; ms = lambda t: t.in_seconds() * 1000 + t.milliseconds; "
                   u"rows = [(ms(c.start_time), ms(c.end_time), html.unescape(c.text)) for c in webvtt.read(f)]"_s}};
    for (const auto& [ending, script] : readers) {
        const QString program =
            u"import sys, math; f = sys.argv[1]; %1; print(*(f'{math.ceil(r[0] - 1e-6)} {math.ceil(r[1] - 1e-6)} {r[2]};' for r in rows))"_s
                .arg(script);
        const QByteArray rows = fixtures::run(
            u"python3"_s, {u"-X"_s, u"utf8"_s, u"-c"_s, program, give(ending.toLower()) + u"/tea."_s + ending});
        EXPECT_EQ(QString::fromUtf8(rows).trimmed(), u"0 34 say \"é\" & go; 34 1001 stir; 13314 13347 last;"_s)
            << ending.toStdString();
    }
}

} // namespace
} // namespace warpline
