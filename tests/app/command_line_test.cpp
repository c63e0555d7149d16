#include "support/program.h"
#include "support/project_test.h"

#include <QTest>

#include <csignal>

namespace warpline {
namespace {

class CommandLine : public ProjectTest {
protected:
    double accuracyOf(const QString& project, const QString& truth) {
        EXPECT_EQ(runProgram({u"export"_s, project, path(u"out"_s), u"--format"_s, u"mstcn"_s}).status, 0);
        return runProgram({u"score"_s, path(u"out/groundTruth"_s), truth + u"/groundTruth"_s, u"--json"_s})
            .json()[u"accuracy"]
            .toDouble();
    }
};

TEST_F(CommandLine, WithNoDisplayTheSampleIsAlignedAndFound) {
    const auto outcome = runProgram({u"sample"_s, path(u"s"_s)});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.output, mentions("synthetic", path(u"s/result"_s).toStdString()));
    EXPECT_GT(accuracyOf(path(u"s/Synthetic sample.warpline"_s), path(u"s"_s)), 70);
}

TEST_F(CommandLine, ResultsAndProblemsKeepToTheirStreams) {
    writeFeatures(u"a"_s, "a20b10");
    write(u"orphan.txt"_s, "stir");
    const auto imported = runProgram({u"import"_s, projectPath(), path(), u"--fps"_s, u"30000/1001"_s});
    EXPECT_EQ(imported.status, 1);
    EXPECT_EQ(imported.output, u"Imported 1 video and 1 transcript. The features are 8 wide.\n");
    EXPECT_THAT(imported.errors, mentions("error: ", "orphan.txt"));

    EXPECT_EQ(runProgram({u"analyse"_s, projectPath()}).status, 0);
    EXPECT_EQ(runProgram({u"align"_s, projectPath(), u"--tier"_s, u"feet"_s}).status, 1);
    EXPECT_THAT(runProgram({u"status"_s, projectPath()}).output, mentions("not aligned"));
    EXPECT_EQ(runProgram({u"align"_s, projectPath()}).status, 0);
    const QJsonValue video = runProgram({u"status"_s, projectPath(), u"--json"_s}).json()[u"videos"][0];
    EXPECT_EQ(video[u"state"].toString(), u"aligned");
    EXPECT_NEAR(video[u"seconds"].toDouble(), 1.001, 1e-9);
}

TEST_F(CommandLine, ACallThatDoesNotParseExitsWithTwo) {
    for (const char* call : {"algin p.warpline", "algin", "import p.warpline", "align p --what", "export p out",
                             "export p out --format docx", "import p x --fps 0", "import p x --fps fast"}) {
        const auto outcome = runProgram(QString::fromLatin1(call).split(u' '));
        EXPECT_EQ(outcome.status, 2) << call;
        EXPECT_THAT(outcome.errors, mentions("--help")) << call;
    }
    EXPECT_THAT(runProgram({u"import"_s, u"--help"_s}).output, mentions("--fps", "Example"));
}

TEST_F(CommandLine, InterruptingLosesNoFinishedAnalysis) {
    for (int index = 0; index < 40; ++index) {
        const QString source =
            index == 0 ? fixtures::numberedVideo(path(u"0.mkv"_s), 500, {}, u"15"_s) : path(u"0.mkv"_s);
        write(u"%1.mkv"_s.arg(index), read(QFileInfo(source).fileName()) + QByteArray(index, '\0'));
    }
    importAll();
    const QDir cache(qEnvironmentVariable("XDG_CACHE_HOME") + u"/warpline"_s);
    const auto finished = [&] { return QDir(cache.path()).entryList({u"*.motion-?.entry"_s}).size(); };

    Program analysis({u"analyse"_s, projectPath()});
    ASSERT_TRUE(QTest::qWaitFor([&] { return finished() > 0; }, 120'000));
    kill(static_cast<pid_t>(analysis.process.processId()), SIGINT);
    const auto outcome = analysis.finish();
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.errors, mentions("Stopped"));
    const qsizetype kept = finished();
    EXPECT_LT(kept, 40);
    EXPECT_THAT(runProgram({u"analyse"_s, projectPath()}).output,
                mentions("Analysed " + std::to_string(40 - kept) + " videos"));
}

struct RealSet {
    const char* name;
    const char* folder;
    const char* rate;
    double leastAccuracy;
};

class RealData : public CommandLine, public testing::WithParamInterface<RealSet> {};

TEST_P(RealData, AlignsFromTranscriptsAlone) {
    const QString set = sharedData(QString::fromLatin1(GetParam().folder));
    if (set.isEmpty()) {
        GTEST_SKIP() << "The data set " << GetParam().folder << " is not at hand.";
    }
    EXPECT_EQ(runProgram({u"import"_s, projectPath(), set, u"--fps"_s, QString::fromLatin1(GetParam().rate)}).status,
              0);
    EXPECT_EQ(runProgram({u"align"_s, projectPath()}).status, 0);
    EXPECT_GE(accuracyOf(projectPath(), set), GetParam().leastAccuracy);
}

INSTANTIATE_TEST_SUITE_P(CommandLine, RealData,
                         testing::Values(RealSet{"GteaVideo", "gtea-video", "15", 72},
                                         RealSet{"GteaFeatures", "gtea-features", "15", 80},
                                         RealSet{"SaladsFeatures", "salads-features", "3", 91}),
                         [](const auto& each) { return each.param.name; });

TEST_F(CommandLine, ScoresEqualThoseOfTheFieldsOwnScript) {
    const QString scored = sharedData(u"scored"_s);
    if (scored.isEmpty()) {
        GTEST_SKIP() << "The scored predictions are not at hand.";
    }
    const auto expect = [&](const QString& set, const QString& background, const std::vector<double>& values) {
        const QJsonDocument json = runProgram({u"score"_s, scored + set + u"/predicted"_s, scored + set + u"/truth"_s,
                                               u"--json"_s, u"--background"_s, background})
                                       .json();
        std::vector<double> ours;
        for (const QStringView key : {u"accuracy", u"edit", u"f1_10", u"f1_25", u"f1_50"}) {
            ours.push_back(json[key].toDouble());
        }
        EXPECT_THAT(ours, testing::Pointwise(testing::DoubleNear(5e-5), values));
    };
    expect(u"/gtea"_s, u"background"_s, {75.9056, 76.9280, 85.7143, 80.0000, 66.4286});
    expect(u"/breakfast"_s, u"SIL"_s, {27.0924, 30.2381, 30.9859, 29.5775, 19.7183});
}

} // namespace
} // namespace warpline
