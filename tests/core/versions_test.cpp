#include "core/common/files.h"
#include "core/editing/project_edits.h"
#include "core/editing/splits.h"
#include "core/training/model_file.h"
#include "core/use_cases/segment.h"
#include "core/use_cases/status.h"
#include "core/use_cases/train.h"
#include "core/use_cases/versions.h"
#include "support/program.h"
#include "support/project_test.h"

#include <QRandomGenerator>

namespace warpline {
namespace {

class Versions : public ProjectTest {
protected:
    static constexpr d3tw::Recipe kBrief{.epochs = 3};

    void SetUp() override {
        makeAlignedProject();
        store = std::make_unique<Store>(projectPath());
    }

    TrainingResult train(const d3tw::Recipe& recipe = kBrief, const Job& job = Job()) {
        return trainProject(*store, {{}, recipe}, job);
    }
    QByteArray bytesOf(int number) { return store->versions().content(VersionNumber(number)); }
    std::vector<float> weightsOf(int number) { return Version::parse(bytesOf(number), {}).model.members.at(0).weights; }

    std::int64_t numberInUse() {
        const QList<VersionSummary> all = listVersions(*store);
        const auto used = std::ranges::find_if(all, &VersionSummary::isInUse);
        return used != all.end() ? used->number.value() : 0;
    }

    void confirmFirstVideo() {
        changeSteps([](QList<Step>& steps) {
            for (qsizetype step = 0; const auto& [start, end] : {std::pair(0, 30), {30, 80}, {80, 100}, {100, 140}}) {
                steps[step].start = Frame(start);
                steps[step++].end = Frame(end);
            }
        });
    }

    void markAsTest(const QString& name) {
        Splits splits(project());
        splits.markAsTest(name);
        store->history().commit(splits.takeEdit());
    }

    QString addUntranscribed(const QString& name, const QByteArray& pattern, int width = 8) const {
        writeFeatures(name, pattern, width);
        QFile::remove(path(name + u".txt"_s));
        return path(name + u".npy"_s);
    }

    std::unique_ptr<Store> store;
};

TEST_F(Versions, WithNoConfirmedWorkANewOneIsUsedAndSaidToBeUnchecked) {
    const Alignment before = firstTier().alignment;
    EXPECT_THAT(train().summary(), mentions("Version 1 is in use", "unchecked"));
    const Alignment trained = firstTier().alignment;
    EXPECT_NE(trained.steps, before.steps);
    train({.epochs = 3, .seed = 7});
    EXPECT_EQ(listVersions(*store).at(1).settings, settingsOf(d3tw::Recipe{.epochs = 3, .seed = 7}));

    for (const auto& [number, expected] :
         {std::pair(std::optional(VersionNumber(1)), trained), {std::nullopt, before}}) {
        useVersion(*store, number);
        align();
        EXPECT_EQ(firstTier().alignment.steps, expected.steps);
    }
    EXPECT_THAT([this] { useVersion(*store, VersionNumber(3)); }, failsWith("no version 3"));
}

TEST_F(Versions, OneThatIsWorseOnUnseenWorkIsKeptButNotUsed) {
    confirmFirstVideo();
    // This one learns the confirmed video by heart, and has much say.
    d3tw::Recipe crammer = withoutDiscrimination(d3tw::paperRecipe());
    crammer.width = 32;
    crammer.epochs = 80;
    crammer.learningRate = 0.02F;
    crammer.crossFits = false;
    EXPECT_THAT(train(crammer).summary(), mentions("unchecked"));

    write(u"v1.txt"_s, "do_ccc\ndo_aaa\ndo_bbb");
    write(u"v2.txt"_s, "do_aaa\ndo_bbb\ndo_ccc\ndo_aaa");
    write(u"v3.txt"_s, "do_bbb\ndo_aaa\ndo_ccc");
    importAll();
    EXPECT_THAT(train().summary(), mentions("Version 2 is kept but not used"));
    EXPECT_EQ(numberInUse(), 1);
    const FrameScore honest = listVersions(*store).at(1).examination.confirmed.challenger;
    EXPECT_EQ(honest.frames, 140);
    EXPECT_LT(honest.percent(), 60) << "it has only the others' wrong transcripts to go by";

    useVersion(*store, VersionNumber(2));
    EXPECT_THAT(train().summary(), mentions("Version 3 is in use")) << "it is no worse";
}

TEST_F(Versions, ATestVideoNeverInfluencesAModel) {
    train();
    const Alignment without = firstTier().alignment;
    writeFeatures(u"a"_s, "d90a10b70");
    importAll();
    markAsTest(u"a"_s);
    changeSteps([](QList<Step>& steps) { steps[1].start = Frame(90); });
    const Examination examination = train().versions.at(0).examination;
    EXPECT_TRUE(examination.confirmed.isEmpty());
    EXPECT_FALSE(examination.test.isEmpty());
    EXPECT_EQ(weightsOf(2), weightsOf(1));
    EXPECT_EQ(project().videos[1].tiers[0].alignment.steps, without.steps);
    EXPECT_TRUE(firstTier().isAligned());
}

TEST_F(Versions, CancelledTrainingCarriesOnToTheSameModelEvenWithAVideoMissing) {
    QFile::remove(path(u"v3.npy"_s));
    train();
    std::stop_source stop;
    TrainRequest request{{}, kBrief};
    request.onEpoch = [&](const auto&) { stop.request_stop(); };
    EXPECT_THROW(trainProject(*store, request, Job(stop.get_token())), Cancelled);
    EXPECT_EQ(listVersions(*store).size(), 1);

    int epochs = 0;
    request.onEpoch = [&](const auto&) { ++epochs; };
    EXPECT_TRUE(trainProject(*store, request, Job()).hasResumed);
    EXPECT_EQ(epochs, 2);
    EXPECT_EQ(weightsOf(2), weightsOf(1));
    EXPECT_FALSE(train().hasResumed);
}

TEST_F(Versions, AFailedTrainingSaysWhyAndLeavesTheModelInPlace) {
    train();
    EXPECT_THAT(train({.learningRate = 1e12F}).report.failures,
                testing::ElementsAre(mentions("stopped being a number")));
#ifndef __SANITIZE_ADDRESS__ // whose allocator ends the program instead of throwing
    EXPECT_THROW(train({.width = 1 << 21}), std::bad_alloc);
#endif
    for (const QString& name : {u"v0"_s, u"v1"_s, u"v2"_s, u"v3"_s}) {
        markAsTest(name);
        EXPECT_EQ(train().report.failures.join(u' ').contains(u"at least 3 videos"), name != u"v0");
    }
    EXPECT_EQ(numberInUse(), 2);
}

TEST_F(Versions, ASuggestedTranscriptTeachesNothingUntilAPersonTouchesIt) {
    import({addUntranscribed(u"a"_s, "b40a30c40b30a40")});
    train({});
    const Alignment other = project().videos[1].tiers[0].alignment;
    EXPECT_EQ(segmentProject(*store, {}, Job()).videos, 1);
    EXPECT_EQ(outline().first(), u"a: do_bbb, do_aaa, do_ccc, do_bbb, do_aaa");
    EXPECT_EQ(statusOf(project().videos[0]).stage, Stage::Suggested);
    align();
    EXPECT_EQ(project().videos[1].tiers[0].alignment.steps, other.steps);

    EXPECT_EQ(segmentProject(*store, {}, Job()).videos, 1);
    changeSteps([](QList<Step>& steps) { steps.removeLast(); });
    EXPECT_EQ(segmentProject(*store, {}, Job()).videos, 0);
    EXPECT_EQ(outline().first(), u"a: do_bbb, do_aaa, do_ccc, do_bbb");
    EXPECT_EQ(train().versions.at(0).learnedFrom, 5);
}

TEST_F(Versions, AnImportedTranscriptEndsASuggestionAndMergingLabelsDoesNot) {
    import({addUntranscribed(u"a"_s, "a40b40c40"), addUntranscribed(u"b"_s, "a40b40c40")});
    segmentProject(*store, {}, Job());
    ASSERT_EQ(outline().first(), u"a: do_aaa, do_bbb, do_ccc");
    write(u"a.txt"_s, "do_aaa\ndo_bbb\ndo_ccc");
    importAll();
    Label merged = project().labels.at(2);
    merged.name = u"do_aaa"_s;
    store->history().commit(changeLabel(project(), merged));
    EXPECT_FALSE(firstTier().isSuggested());
    EXPECT_TRUE(project().videos[1].tiers[0].isSuggested());
}

TEST_F(Versions, AnImportedOneIsNotSpoiltByAProjectsFirstTranscript) {
    train();
    exportVersion(*store, VersionNumber(1), path(u"m"_s), false);
    const QString other = path(u"other.warpline"_s);
    const auto add = [&](const QStringList& paths) { importFiles(other, previewImport(other, {paths, 10}), Job()); };
    add({addUntranscribed(u"a"_s, "a30b50c20a40")});
    Store foreign(other);
    importVersion(foreign, path(u"m"_s), {});
    segmentProject(foreign, {}, Job());
    const Alignment before = foreign.snapshot().videos[0].tiers[0].alignment;
    writeFeatures(u"z"_s, "a60");
    add({path(u"z.npy"_s), path(u"z.txt"_s)});
    EXPECT_EQ(alignProject(foreign, {}, Job()).videos, 2);
    EXPECT_EQ(foreign.snapshot().videos[0].tiers[0].alignment.steps, before.steps);
}

TEST_F(Versions, AnExportedOneLabelsAnotherProjectFromTheCommandLine) {
    const QString other = path(u"other.warpline"_s);
    const QString file = path(u"kitchen.model"_s);
    EXPECT_EQ(runProgram({u"train"_s, projectPath(), u"--method"_s, u"d3tw"_s, u"--seed"_s, u"5"_s}).status, 0);
    EXPECT_EQ(runProgram({u"models"_s, projectPath(), u"--json"_s}).json()[0][u"settings"][u"seed"].toInt(), 5);
    EXPECT_EQ(runProgram({u"models"_s, projectPath(), u"--export"_s, file}).status, 0);
    EXPECT_EQ(runProgram({u"models"_s, projectPath(), u"--export"_s, projectPath(), u"--overwrite"_s}).status, 1);

    runProgram({u"import"_s, other, addUntranscribed(u"new"_s, "c40b40a50c30"), u"--fps"_s, u"10"_s});
    EXPECT_THAT(runProgram({u"segment"_s, other}).errors, mentions("nothing to learn"));
    EXPECT_EQ(runProgram({u"models"_s, other, u"--import"_s, file}).status, 0);
    EXPECT_EQ(runProgram({u"segment"_s, other}).status, 0);
    EXPECT_EQ(runProgram({u"export"_s, other, path(u"out"_s), u"--format"_s, u"mstcn"_s}).status, 0);
    const QByteArrayList frames = read(u"out/groundTruth/new.txt"_s).split('\n');
    EXPECT_EQ((QByteArrayList{frames.value(20), frames.value(60), frames.value(105), frames.value(145)}.join(' ')),
              "do_ccc do_bbb do_aaa do_ccc");
}

TEST_F(Versions, AModelForOtherFeaturesOrLabelsIsRefused) {
    train();
    const QString file = path(u"m"_s);
    exportVersion(*store, VersionNumber(1), file, false);
    writeFeatures(u"wide"_s, "a30b30", 12);
    writeFeatures(u"strange"_s, "x30y30a30");
    for (const auto& [name, cause] :
         {std::pair(u"wide"_s, "width 8, and this project has features of width 12"), {u"strange"_s, "other labels"}}) {
        const QString other = path(name + u".warpline"_s);
        importFiles(other, previewImport(other, {{path(name + u".npy"_s), path(name + u".txt"_s)}, 10}), Job());
        Store foreign(other);
        EXPECT_THAT([&] { importVersion(foreign, file, {}); }, failsWith(cause));
        EXPECT_TRUE(listVersions(foreign).isEmpty());
    }
}

TEST_F(Versions, ADamagedFileIsRefusedEvenWithAChecksumThatFits) {
    train();
    const QByteArray good = bytesOf(1);
    for (const QByteArray& bad :
         {QByteArray(), good.chopped(1), good.left(20), QByteArray(good).replace(9000, 1, "xy")}) {
        EXPECT_THAT([&] { importVersion(*store, write(u"m"_s, bad), {}); }, failsWith("/m: is "));
    }
    EXPECT_EQ(numberInUse(), 1);

    // The structure lies in the first bytes. Any change there must give a model that works, or a refusal.
    const qsizetype signature = good.indexOf('\n') + 1;
    QRandomGenerator random(1);
    int refused = 0;
    for (int trial = 0; trial < 300; ++trial) {
        QByteArray body = good.sliced(good.indexOf('\n', signature) + 1);
        body[random.bounded(900)] = static_cast<char>(random.bounded(256));
        const QByteArray forged = good.left(signature) + fingerprintOf(body).toLatin1() + '\n' + body;
        refused += Report().attempt([&] { Adviser(Version::parse(forged, {}), {}); }) ? 0 : 1;
    }
    EXPECT_GT(refused, 50);
}

} // namespace
} // namespace warpline
