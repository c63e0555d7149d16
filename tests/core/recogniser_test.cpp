#include "core/recognition/recogniser.h"
#include "core/training/model_file.h"
#include "core/use_cases/train_recogniser.h"
#include "core/use_cases/versions.h"
#include "support/program.h"
#include "support/project_test.h"
#include "support/recognition_fixtures.h"

#include <QJsonArray>

namespace warpline {
namespace {

/// A project with 24 stills of shapes, and the real models.
class RecogniserInUse : public ProjectTest {
protected:
    void SetUp() override {
        if (const QString obstacle = fixtures::useRecognitionModels(); !obstacle.isEmpty()) {
            GTEST_SKIP() << obstacle.toStdString();
        }
        fixtures::writeShapes(path(u"shapes"_s), 0, 4);
        importAll();
    }

    VersionSummary train(const dark::Recipe& recipe = {}, const Job& job = Job()) const {
        Store store(projectPath());
        return trainRecogniser(store, recipe, DeviceChoice::Cpu, job).versions.first();
    }

    QString still(const QString& verb, const QString& noun) const {
        QString file = path(verb + noun + u".png"_s);
        fixtures::shapePicture(verb, noun, 7).save(file);
        return file;
    }

    static QStringList bestIn(const Program::Outcome& outcome) {
        QStringList phrases;
        for (const QJsonValue entry : outcome.json().array()) {
            phrases << entry[u"actions"][0][u"verb"].toString() + u' ' + entry[u"actions"][0][u"noun"].toString();
        }
        return phrases;
    }

    Program::Outcome recognise(const QStringList& more) const {
        return runProgram(QStringList{u"recognise"_s, projectPath(), u"--json"_s} + more);
    }
};

TEST_F(RecogniserInUse, NamesStillsAndClipsFromTheCommandLineAndGoesOnPastBadInput) {
    EXPECT_THAT(recognise({still(u"paint"_s, u"circle"_s)}).errors, mentions("words alone"));
    EXPECT_THAT(runProgram({u"train"_s, projectPath(), u"--method"_s, u"dark"_s}).output,
                mentions("Version 1 is in use"));
    fixtures::shapeVideo(path(u"clip.mp4"_s), {u"paint triangle"_s});
    const auto outcome = recognise({still(u"draw"_s, u"square"_s), write(u"bad.jpg"_s, "?"), path(u"clip.mp4"_s),
                                    path(u"gone.png"_s), u"--verbs"_s, write(u"verbs.txt"_s, "")});
    EXPECT_THAT(bestIn(outcome), testing::ElementsAre(u"draw square"_s, u"paint triangle"_s));
    EXPECT_EQ(outcome.json()[1][u"path"].toString(), path(u"clip.mp4"_s));
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.errors, mentions("bad.jpg", "gone.png", "holds no words"));
}

TEST_F(RecogniserInUse, NamesAWordThatItHasNoExampleOfButNeverAnImpossiblePair) {
    train();
    const QStringList wish{still(u"paint"_s, u"star"_s), u"--nouns"_s, write(u"nouns.txt"_s, "banana\nStar\nHäuschen")};
    const auto outcome = recognise(wish);
    EXPECT_THAT(bestIn(outcome), testing::ElementsAre(u"paint Star"_s));
    EXPECT_TRUE(outcome.json()[0][u"actions"][0][u"noun_unseen"].toBool());
    EXPECT_EQ(outcome.json()[0][u"actions"].toArray().size(), 6);
    runProgram({u"words"_s, projectPath(), u"--impossible"_s, u"paint"_s, u"star"_s});
    EXPECT_EQ(recognise(wish).json()[0][u"actions"].toArray().size(), 5);
}

TEST_F(RecogniserInUse, AWorseVersionIsKeptButNotUsedAndCancellingChangesNothing) {
    EXPECT_GT(train().examination.confirmed.challenger.percent(), 90);
    // The first ones are given wrong actions, so the next version learns nonsense from them.
    QDir(path(u"shapes"_s)).rename(u"draw"_s, u"erase"_s);
    QDir(path(u"shapes"_s)).rename(u"paint"_s, u"draw"_s);
    fixtures::writeShapes(path(u"more"_s), 4, 1);
    importAll();
    const VersionSummary worse = train();
    EXPECT_EQ(worse.examination.confirmed.challenger.frames, 6);
    EXPECT_FALSE(worse.isInUse);

    std::stop_source stop;
    EXPECT_THROW(
        train({}, Job(stop.get_token(), [&](const QString& stage,
                                            double) { stage.startsWith(u"Training") ? stop.request_stop() : false; })),
        Cancelled);
    Store store(projectPath());
    ASSERT_EQ(listVersions(store).size(), 2);
    EXPECT_TRUE(listVersions(store)[0].isInUse);
    useVersion(store, worse.number);
    EXPECT_THAT(recogniserInUse(store).words.verb, testing::Contains(u"erase"_s));
}

TEST_F(RecogniserInUse, EachRecipeWorksInAnotherProjectAndADamagedFileIsRefused) {
    Store other(path(u"other.warpline"_s), Store::IfMissing::Create);
    for (const auto& [name, recipe] : namedRecogniserRecipes()) {
        Store store(projectPath());
        exportVersion(store, train(recipe).number, path(u"model"_s), true);
        importVersion(other, path(u"model"_s), {});
        EXPECT_EQ(listVersions(other).last().recipe, name);
        EXPECT_THAT(
            bestIn(runProgram({u"recognise"_s, path(u"other.warpline"_s), still(u"draw"_s, u"circle"_s), u"--json"_s})),
            testing::ElementsAre(u"draw circle"_s));
    }
    const QByteArray body = unsealedModel(Method::Dark, read(u"model"_s), {});
    for (const QByteArray& bytes :
         {read(u"model"_s).chopped(4), sealedModel(Method::Dark, body.chopped(4)),
          sealedModel(Method::Dark, QByteArray(body).replace(R"("pairs":[[0)", R"("pairs":[[9)"))}) {
        EXPECT_THAT([&] { importVersion(other, write(u"model"_s, bytes), {}); }, failsWith("is damaged"));
    }
}

TEST_F(RecogniserInUse, WithoutTheModelOrExamplesTrainingSaysWhy) {
    qputenv("XDG_CACHE_HOME", path(u"empty"_s).toUtf8());
    EXPECT_THAT([this] { train(); }, failsWith("siglip", "could not be had"));
    Store bare(path(u"bare.warpline"_s), Store::IfMissing::Create);
    EXPECT_THAT([&] { trainRecogniser(bare, {}, DeviceChoice::Cpu, Job()); }, failsWith("at least 4"));
}

} // namespace
} // namespace warpline
