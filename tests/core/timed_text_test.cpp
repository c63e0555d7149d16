#include "core/formats/milliseconds.h"
#include "core/formats/writers/writers.h"
#include "support/program.h"
#include "support/project_test.h"

#include <rapidcheck/gtest.h>

namespace warpline {
namespace {

RC_GTEST_PROP(Milliseconds, GiveTheSameFrameToEveryKindOfReader, ()) {
    const std::int64_t step = *rc::gen::element<std::int64_t>(5005, 4800, 4004, 2002); // 23.976, 25, 29.97 and 59.94
    std::vector<std::int64_t> stamps{0};
    for (const bool isLate : *rc::gen::container<std::vector<bool>>(200, rc::gen::arbitrary<bool>())) {
        stamps.push_back(stamps.back() + step * (isLate ? 2 : 1));
    }
    const FrameTimes times({1, 120'000}, stamps, 0);
    for (Frame frame; frame < times.end(); ++frame) {
        const std::chrono::milliseconds written(millisecondsAt(times, frame));
        RC_ASSERT(times.boundaryNearest(written).value() == frame.value());
        RC_ASSERT(times.frameAt(written + Seconds(1e-9)).value() == frame.value());
    }
}

RC_GTEST_PROP(Milliseconds, MoveNoBoundaryUnlessFramesAreCalledTooShort, ()) {
    const std::int64_t grain = *rc::gen::element<std::int64_t>(1, kEpicGrain);
    const FrameTimes times =
        FrameTimes::regular(300, *rc::gen::resize(100, rc::gen::inRange(1, grain == 1 ? 700 : 140)));
    RC_PRE(!isTooShortForGrain(times.startOf(Frame(1)), grain));
    for (Frame frame; frame <= times.end(); ++frame) {
        RC_ASSERT(survivesRounding(times, frame, grain));
    }
}

/// Two tiers at 29.97 frames a second, with one-frame segments at both ends and names that look like markup.
class TimedExport : public ProjectTest {
protected:
    QString written(decltype(ExportFormat::write) format, qsizetype index = 0) {
        const ExportedFile file = format(tiers, labels).at(index);
        return write(file.name, file.content);
    }

    /// Start, length and nothing else, as FFmpeg reads them.
    static QString probed(const QString& file) {
        return QString::fromUtf8(
                   fixtures::run(u"ffprobe"_s, {u"-v"_s, u"error"_s, u"-show_entries"_s, u"packet=pts,duration"_s,
                                                u"-of"_s, u"default=nw=1:nk=1"_s, file}))
            .simplified();
    }

    static QString queried(const QString& file, const QString& query) {
        return QString::fromUtf8(
                   fixtures::run(u"xmllint"_s, {u"--nonet"_s, u"--xpath"_s, u"string(%1)"_s.arg(query), file}))
            .trimmed();
    }

    QList<Label> labels{{LabelId::create(), 0, u"say \"<b>\" & --> %1"_s}, {LabelId::create(), 1, u"rühr\001um"_s}};
    FrameTimes times = FrameTimes::regular(100, 30'000.0 / 1001);
    QList<ExportedTier> tiers{
        {u"tea"_s,
         u"actions"_s,
         times,
         {{StepIndex(0), {Frame(0), Frame(1)}, labels[0].id, true},
          {StepIndex(1), {Frame(99), Frame(100)}, labels[1].id, false}},
         {{.kind = MarkKind::Flag, .start = Frame(30)},
          {.kind = MarkKind::Note, .start = Frame(30), .text = u"look\nhere"_s}},
         u"/films/tea.mp4"_s,
         u"../films/tea.mp4"_s},
        {u"tea"_s, u"../actions status"_s, times, {{StepIndex(0), {Frame(10), Frame(20)}, labels[1].id, true}}}};
};

TEST_F(TimedExport, EafHoldsTimesStatusesAndMarksAsText) {
    tiers[1].tier = u"actions status"_s;
    const QString file = written(writeEaf);
    const auto timeOf = [&](const QString& tier, int annotation, int side) {
        return queried(
            file,
            u"//TIME_SLOT[@TIME_SLOT_ID=(//TIER[@TIER_ID='%1']//ALIGNABLE_ANNOTATION)[%2]/@TIME_SLOT_REF%3]/@TIME_VALUE"_s
                .arg(tier)
                .arg(annotation)
                .arg(side));
    };
    EXPECT_EQ(timeOf(u"actions"_s, 1, 2), u"34"_s);
    EXPECT_EQ(timeOf(u"actions"_s, 2, 1), u"3304"_s);
    EXPECT_EQ(timeOf(u"actions marks"_s, 1, 1), u"1001"_s);
    EXPECT_EQ(timeOf(u"actions status"_s, 1, 2), u"668"_s);
    EXPECT_EQ(queried(file, u"//ANNOTATION_VALUE"_s), labels[0].name);
    EXPECT_EQ(queried(file, u"//*[@ANNOTATION_ID=//REF_ANNOTATION[ANNOTATION_VALUE='suggested']/@ANNOTATION_REF]/*"_s),
              u"rühr um"_s);
    EXPECT_EQ(queried(file, u"//TIER[@TIER_ID='actions marks']//ANNOTATION_VALUE"_s), u"flag ¦ note: look here"_s);
}

TEST_F(TimedExport, EafFollowsElansSchema) {
    const QString schema = sharedData(u"formats/eaf/EAFv3.0.xsd"_s);
    if (schema.isEmpty()) {
        GTEST_SKIP() << "ELAN's schema is not there";
    }
    EXPECT_NO_THROW(
        fixtures::run(u"xmllint"_s, {u"--nonet"_s, u"--noout"_s, u"--schema"_s, schema, written(writeEaf)}));
}

TEST_F(TimedExport, ATextGridsIntervalsTileTheVideo) {
    tiers.first().times = FrameTimes::regular(100, 25);
    const QString text = QString::fromUtf8(writeTextGrid(tiers, labels).first().content).simplified();
    EXPECT_THAT(text, mentions("xmin = 0 xmax = 4 tiers? <exists> size = 4",
                               R"(xmin = 0 xmax = 0.04 text = "say ""<b>"" & --> %1")",
                               R"(xmin = 0.04 xmax = 3.96 text = "")", R"(xmin = 3.96 xmax = 4 text = "suggested")",
                               R"(number = 1.2 mark = "flag ¦ note: look here")"));
}

TEST_F(TimedExport, SubtitlesKeepTheirTimes) {
    EXPECT_EQ(probed(written(writeWebVtt)), u"0 34 3304 33"_s);
    EXPECT_THAT(QString::fromUtf8(read(u"tea.actions.vtt"_s)), mentions("&lt;b&gt;\" &amp; --&gt; %1", "2 suggested"));
    EXPECT_EQ(probed(written(writeSubRip)), u"0 34 3304 33"_s);
    EXPECT_FALSE(read(u"tea.actions.srt"_s).contains("<b>"));
    EXPECT_EQ(written(writeSubRip, 1), path(u"tea.___actions_status.srt"_s));
}

TEST_F(TimedExport, AnEafFileFindsItsVideoFromWhereItLies) {
    QDir(path()).mkdir(u"case"_s);
    fixtures::numberedVideo(path(u"case/film.mp4"_s), 30);
    write(u"case/film.txt"_s, "take cup\nstir");
    importAll();
    align();
    EXPECT_EQ(runProgram({u"export"_s, projectPath(), path(u"out"_s), u"--format"_s, u"eaf"_s}).status, 0);
    EXPECT_EQ(queried(path(u"out/case/film.eaf"_s), u"//@RELATIVE_MEDIA_URL"_s), u"../../case/film.mp4"_s);
}

} // namespace
} // namespace warpline
