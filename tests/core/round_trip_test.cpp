#include "core/common/files.h"
#include "core/editing/project_edits.h"
#include "core/formats/table.h"
#include "support/exchange_test.h"
#include "support/program.h"

#include <QLabel>
#include <QRegularExpression>

#include <random>

namespace warpline {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

constexpr auto kAwkwardLabel = u"=a <b> & \"c\" --> d, é";

/// Segments of 1 to 12 frames over 400, with one of a single frame at each end.
QByteArray randomSegments(std::mt19937& random, bool withSuggestions, bool mayRepeat) {
    const QString awkward = csvText(QStringView(kAwkwardLabel).toString().replace(u' ', mayRepeat ? u' ' : u'_'));
    QString table = u"label,start_frame,end_frame,status\n%1,0,1,\nlast,399,400,\n"_s.arg(awkward);
    for (std::size_t start = 1, length = 0, label = 0; start < 380; start += length + random() % 2) {
        length = 1 + random() % 12;
        label = (label + random() % 4 + (mayRepeat ? 0 : 1)) % 5;
        table += u"step_%1,%2,%3,%4\n"_s.arg(label)
                     .arg(start)
                     .arg(start + length)
                     .arg(withSuggestions && random() % 3 == 0 ? u"suggested"_s : QString());
    }
    return table.toUtf8();
}

class EachFormat : public ExchangeTest, public testing::WithParamInterface<const char*> {
protected:
    void expectRoundTrip(const std::function<void()>& start) {
        const QString format = QString::fromLatin1(GetParam());
        const bool isOfFrames = format == u"mstcn" || format == u"breakfast";
        const auto startAfresh = [&] {
            QFile::remove(projectPath());
            start();
        };
        startAfresh();
        take(write(u"tea.csv"_s, randomSegments(random, !isOfFrames && format != u"srt", !isOfFrames)));
        const QStringList expected = tiersOf(project());
        ASSERT_THAT(expected, ElementsAre(mentions("é 0-1,", "last 399-400")));
        const QString folder = give(format);
        startAfresh();
        const Report report = take(folder).report;
        EXPECT_THAT(report.failures + report.warnings, IsEmpty());
        EXPECT_EQ(tiersOf(project()), expected);
        EXPECT_EQ(take(folder).added, 0);
    }

    std::mt19937 random{1};
};

TEST_P(EachFormat, GivesBackItsExportFrameForFrameAtAnyRate) {
    for (const double rate : {24'000.0 / 1001, 25.0, 30'000.0 / 1001, 60'000.0 / 1001}) {
        SCOPED_TRACE(rate);
        expectRoundTrip([&] { addTea(rate); });
        expectRoundTrip([&] { addTea(rate); });
    }
}

TEST_P(EachFormat, GivesBackItsExportAtAVariableRateAndALateStart) {
    const QString video = fixtures::numberedVideo(
        path(u"tea.mp4"_s), 400,
        u"-vf setpts=N+2*floor(N/7)+floor(N/50)*9 -fps_mode passthrough -output_ts_offset 0.066"_s, u"60"_s);
    const QList<double> times = fixtures::decodedTimes(video);
    ASSERT_GT(times.at(7) - times.at(6), 2 * (times.at(6) - times.at(5)));
    expectRoundTrip([&] { import({video}); });
    expectRoundTrip([&] { import({video}); });
}

TEST_P(EachFormat, NeverTurnsUnreviewedTimeIntoAGap) {
    const QString format = QString::fromLatin1(GetParam());
    addTea();
    take(write(u"tea.csv"_s, "label,start_frame,end_frame,status\nstir,0,50,\npour,50,300,suggested\nstir,300,400,\n"));
    if (format == u"mstcn" || format == u"breakfast") {
        EXPECT_THAT([&] { give(format, true); }, failsWith("no confirmed work"));
        return;
    }
    const QString folder = give(format, true);
    startWith({u"tea"_s});
    take(folder);
    EXPECT_THAT(tiersOf(project()), ElementsAre(u"actions: stir 0-50, stir 300-400"_s));
    EXPECT_EQ(reviewedFrames(firstTier(), Frame(400)), 150);
}

INSTANTIATE_TEST_SUITE_P(RoundTrip, EachFormat,
                         testing::Values("csv", "json", "eaf", "textgrid", "vtt", "srt", "boris", "boris-tabular",
                                         "boris-aggregated", "label-studio", "via", "activitynet", "epic", "breakfast",
                                         "mstcn"));

class EachTable : public ExchangeTest, public testing::WithParamInterface<const char*> {};

TEST_P(EachTable, ReadsTheSameHoweverASpreadsheetSavesIt) {
    std::mt19937 random(2);
    addTea(25);
    take(write(u"tea.csv"_s, randomSegments(random, true, true)));
    const QStringList expected = tiersOf(project());
    const QString clean = QDir(give(QString::fromLatin1(GetParam()))).entryInfoList({u"*.csv"_s}).first().filePath();
    for (const QChar separator : {u';', u'\t', u','}) {
        QString text = u"My results\r\n\r\n"_s;
        for (TableRow& row : splitTable(readText(clean), ',')) {
            for (QString& cell : row.cells) {
                static const QRegularExpression decimal(uR"(^([\d:]+)\.(\d+)$)"_s);
                static const QRegularExpression keyword(u"^(START|STOP|STATE|suggested|confirmed)$"_s);
                const QString cased = cell == cell.toLower() ? cell.toUpper() : cell.toLower();
                cell = u'"' +
                       QString(row.line == 1 || cell.contains(keyword) ? cased : cell.replace(decimal, u"\\1,\\2"_s))
                           .replace(u'"', u"\"\""_s) +
                       u'"';
            }
            text += row.cells.join(separator) + u"\r\n"_s +
                    (row.line % 5 == 0 ? QString(3, separator) + u"\r\n"_s : QString());
        }
        QFile::remove(projectPath());
        addTea(25);
        EXPECT_THAT(take(write(u"saved.csv"_s, text.toUtf8())).report.failures, IsEmpty());
        EXPECT_EQ(tiersOf(project()), expected);
    }
}

INSTANTIATE_TEST_SUITE_P(RoundTrip, EachTable,
                         testing::Values("csv", "boris-tabular", "boris-aggregated", "via", "epic"));

class RoundTrip : public ExchangeTest {
protected:
    /// A BORIS project with subjects, modifiers, variables, a point, rules, and a state that runs over two files.
    void takeBirds() const {
        startWith({u"one"_s, u"two"_s});
        const Report report = take(write(u"birds.boris"_s, R"json({"project_format_version": "7.0",
"subjects_conf": {"0": {"name": "hen", "key": "1", "description": "brown"}},
"independent_variables": {"0": {"label": "time", "type": "value from set", "possible values": "dawn,dusk"}},
"behaviors_conf": {
  "0": {"code": "peck", "type": "Point event", "key": "P", "color": "#aa0000", "description": "", "category": "food", "excluded": "", "coding map": "", "modifiers": {}},
  "1": {"code": "walk", "type": "State event", "key": "w", "description": "on foot, \"slow\"", "category": "", "excluded": "peck", "coding map": "",
        "modifiers": {"0": {"name": "way", "type": 0, "values": ["up", "down"]}, "1": {"name": "pace", "type": 0, "values": ["fast (f)"]}}}},
"observations": {"first": {"file": {"1": ["C:/one.mp4", "C:/two.mp4"]}, "time offset": 100, "date": "2020-01-02T03:04:05", "description": "cold",
  "media_info": {"length": {"C:/one.mp4": 40, "C:/two.mp4": 40}}, "independent_variables": {"time": "dawn"},
  "events": [[101, "hen", "walk", "up|fast", "é"], [102, "", "peck", "", ""], [103, "hen", "walk", "up|fast", "done"],
             [139, "hen", "walk", "down", ""], [142, "hen", "walk", "down", ""]]}}})json"))
                                  .report;
        ASSERT_THAT(report.failures + report.warnings, IsEmpty());
    }

    /// All that was stated, without ids.
    QStringList everything(bool withDefinitions) const {
        const Project now = project();
        const auto text = [](const QJsonObject& object) {
            return QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact));
        };
        QStringList lines =
            withDefinitions ? QString::fromUtf8(vocabularyTable(now.labels)).split(u'\n') : QStringList();
        for (qsizetype index = 0; const auto& [video, tiers] : now.videos) {
            QStringList own = tiersOf(now, index++) << text(video.attributes);
            for (const Annotation& annotation : tiers) {
                const QJsonObject& attributes = annotation.tier.attributes;
                own << attributes[u"subject"].toString() + attributes[u"_observation"][u"description"].toString() +
                           (withDefinitions ? text(attributes[u"_definitions"].toObject()) : QString());
                std::ranges::for_each(annotation.steps, [&](const Step& step) { own << text(step.attributes); });
                std::ranges::for_each(annotation.marks, [&](const Mark& mark) {
                    own << u"%1 %2 %3 %4"_s.arg(static_cast<int>(mark.kind))
                               .arg(mark.start.value())
                               .arg(now.labelsById()[mark.label].name, mark.text + text(mark.attributes));
                });
            }
            lines << own;
        }
        return lines;
    }

    void expectToSurvive(const QString& format, bool withDefinitions) const {
        const QStringList expected = everything(withDefinitions);
        const QString folder = give(format);
        startWith({u"one"_s, u"two"_s});
        EXPECT_THAT(take(folder).report.failures, IsEmpty());
        EXPECT_EQ(everything(withDefinitions), expected) << format.toStdString();
    }
};

TEST_F(RoundTrip, BorisKeepsSubjectsModifiersVariablesEventsAndRules) {
    takeBirds();
    EXPECT_THAT(tiersOf(project(), 0), ElementsAre(u"hen: walk 10-30, walk 390-400"_s, u"actions: "_s));
    EXPECT_THAT(tiersOf(project(), 1), ElementsAre(u"hen: walk 0-20"_s));
    EXPECT_THAT(everything(true).join(u' '),
                mentions("up|fast", "done", "0 20 peck", "dawn", "brown", "peck,peck,,P,#aa0000,event"));
    expectToSurvive(u"json"_s, true);
    expectToSurvive(u"boris"_s, true);
    EXPECT_TRUE(std::ranges::all_of(read(u"boris/annotations.boris"_s), [](char each) { return each > 0; }));
    fixtures::run(u"gzip"_s, {path(u"boris/annotations.boris"_s)});
    EXPECT_EQ(take(path(u"boris"_s)).files, 1);
    expectToSurvive(u"boris-tabular"_s, false);
    expectToSurvive(u"boris-aggregated"_s, false);
}

TEST_F(RoundTrip, TwoVersionsOfOneSubjectStayApartInBoris) {
    addTea();
    for (const char* stop : {"3", "4"}) {
        take(write(
            u"t.csv"_s,
            QByteArray(
                "Observation id,Source,Subject,Behavior,Behavior type,Start (s),Stop (s)\no,tea,hen,walk,STATE,1,") +
                stop));
    }
    const QString folder = give(u"boris"_s);
    startWith({u"tea"_s});
    take(folder);
    EXPECT_THAT(tiersOf(project()), ElementsAre(u"hen: walk 10-30"_s, u"hen 2: walk 10-40"_s));
}

TEST_F(RoundTrip, WhatIsEditedInTheWindowReachesBoris) {
    takeBirds();
    ui->open(projectPath());
    ui->click(Frame(20));
    ui->press(u"D Ctrl+A"_s);
    ui->type(u"sideways"_s);
    ui->press(u"Tab Tab Tab"_s);
    ui->type(u"cock"_s);
    ui->press(u"Tab"_s);
    ui->type(u"dusk"_s);
    ui->press(u"Esc"_s);
    ui->settle();
    give(u"boris"_s);
    EXPECT_THAT(QString::fromUtf8(read(u"boris/annotations.boris"_s)),
                mentions(R"([1,"cock","walk","sideways",)", R"(["up","down","sideways"])", R"({"time":"dusk"})"));
}

TEST_F(RoundTrip, AVocabularyKeepsNamesKeysColoursAndRules) {
    takeBirds();
    Store(projectPath()).history().commit(addLabel(project(), u"=cut \"bread\"; fast"_s));
    const auto stated = [this] {
        QList<Label> labels = project().labels;
        std::ranges::for_each(labels, [](Label& label) {
            label.id = {};
            label.inVocabulary = true;
        });
        return labels;
    };
    const QList<Label> expected = stated();
    const QString folder = give(u"vocabulary"_s);
    QFile::remove(projectPath());
    import({folder});
    EXPECT_EQ(stated(), expected);
}

TEST_F(RoundTrip, MarksSurviveAlsoOnOneFrame) {
    for (const QString& format : {u"csv"_s, u"eaf"_s, u"textgrid"_s, u"json"_s}) {
        startWith({u"one"_s, u"two"_s});
        take(write(u"one.csv"_s, "label,start_frame,end_frame\nstir,3,9\n"));
        take(write(
            u"m.csv"_s,
            "video,kind,label,text,frame\none,event,clap,,5\none,event,look,,5\none,note,,a; b,7\none,flag,,,399\n"));
        ASSERT_EQ(firstTier().marks.size(), 4);
        expectToSurvive(format, false);
    }
}

TEST_F(RoundTrip, OurJsonKeepsPinsHintsAndOptionalSteps) {
    makeAlignedProject();
    changeSteps([](QList<Step>& steps) {
        steps[0].end = Frame(31);
        steps[1].firstInside = Frame(40);
        steps[1].lastInside = Frame(44);
        steps[2].optional = true;
        steps[3].hint = Frame(99);
    });
    const auto stated = [this] {
        QList<Step> steps = firstTier().steps;
        std::ranges::for_each(steps, [](Step& step) {
            step.id = {};
            step.tier = {};
            step.label = {};
            step.position = 0;
        });
        return std::pair{steps, tiersOf(project())};
    };
    const auto expected = stated();
    const QString folder = give(u"json"_s);
    QFile::remove(projectPath());
    import({path(u"v0.npy"_s)});
    take(folder);
    EXPECT_EQ(stated(), expected);
}

TEST_F(RoundTrip, FramesTooShortForAFormatAreAmongItsLosses) {
    addTea(240);
    take(write(u"tea.csv"_s, "label,start_frame,end_frame\nstir,1,6\n"));
    EXPECT_THAT(lossesOf(project(), {{}, u"epic"_s}), ElementsAre(mentions("too short", ": 1.")));
    EXPECT_THAT(lossesOf(project(), {{}, u"eaf"_s}), IsEmpty());
    Store store(projectPath());
    EXPECT_THAT(exportProject(store, {path(u"out"_s), u"epic"_s}, Job()).report.warnings, IsEmpty());
}

TEST_F(RoundTrip, ABurstOfShortFramesIsReportedByTheExport) {
    import({fixtures::numberedVideo(path(u"tea.mp4"_s), 60, u"-vf setpts=N+9*N*floor(N/30) -fps_mode passthrough"_s,
                                    u"240"_s)});
    take(write(u"tea.csv"_s, "label,start_frame,end_frame\nstir,1,6\n"));
    EXPECT_THAT(lossesOf(project(), {{}, u"epic"_s}), IsEmpty());
    Store store(projectPath());
    EXPECT_THAT(exportProject(store, {path(u"out"_s), u"epic"_s}, Job()).report.warnings,
                ElementsAre(mentions("tea", "too short")));
}

TEST_F(RoundTrip, EventsThatBorisCannotHoldAreAmongItsLosses) {
    addTea();
    take(write(u"tea.csv"_s, "label,start_frame,end_frame\nstir,1,6\n"));
    take(write(u"marks.csv"_s, "video,kind,label,frame\ntea,event,stir,9\ntea,event,sip,12\n"));
    EXPECT_THAT(lossesOf(project(), {{}, u"boris-tabular"_s}), ElementsAre(mentions("also a segment's: 1.")));
    give(u"boris-tabular"_s);
    EXPECT_EQ(read(u"boris-tabular/boris-tabular.csv"_s).count("POINT"), 1);
}

TEST_F(RoundTrip, LossesAreSaidBeforeAnythingIsWritten) {
    takeBirds();
    const auto outcome =
        runProgram({u"export"_s, projectPath(), path(u"out"_s), u"--format"_s, u"srt"_s, u"--dry-run"_s});
    EXPECT_THAT(outcome.output,
                mentions("Events that will be left out: 1", "modifiers or comments: 3", "variables: 2"));
    EXPECT_FALSE(QFileInfo::exists(path(u"out"_s)));
    EXPECT_THAT(lossesOf(project(), {{}, u"boris"_s}), IsEmpty());
    ui->open(projectPath());
    ui->press(u"Ctrl+E"_s);
    EXPECT_THAT(ui->part<QLabel>(u"What will be lost"_s).text(), mentions("modifiers"));
}

} // namespace
} // namespace warpline
