#include "core/annotation/segments.h"
#include "core/editing/corrections.h"
#include "core/review/spot_check.h"
#include "core/use_cases/accuracy.h"
#include "core/use_cases/check.h"
#include "core/use_cases/review_queue.h"
#include "support/program.h"
#include "support/project_test.h"

#include <QJsonArray>

namespace warpline {
namespace {

class Advice : public ProjectTest {
protected:
    /// Six videos whose steps are easy to tell apart.
    void writeVideos() const {
        int index = 0;
        for (const char* pattern : {"a30b50c40d40a30e40", "b30c60a30e40d50b40", "e40a30b40c30d40a50",
                                    "d50c30b30e40a40c30", "c40d40e50b30a40d30", "a40e40d30c50b40e30"}) {
            writeFeatures(u"v%1"_s.arg(index++), pattern);
        }
    }

    void makeProject() const {
        importAll();
        align();
    }

    void acceptBest(int count) const {
        for (int answered = 0; answered < count; ++answered) {
            const Project now = project();
            const QueueEntry entry = reviewQueue(now, {}, {}, 1).entries.first();
            const ShownTier shown(now.find(entry.video)->video, *now.find(entry.tier));
            Store(projectPath()).history().commit(Corrections(shown, now.labels).confirmTransition(entry.step));
        }
    }
};

TEST_F(Advice, TheQueueListsEachTransitionOnceWithASpotCheckInEveryTenthPlace) {
    writeVideos();
    makeProject();
    const QList<QueueEntry> entries = reviewQueue(project(), {}).entries;
    QSet<QString> seen;
    for (const QueueEntry& entry : entries) {
        seen << entry.video.toString() + QString::number(entry.step.value());
        EXPECT_TRUE(!entry.isSpotCheck || seen.size() % 10 == 0);
    }
    EXPECT_EQ(seen.size(), 42);
    EXPECT_EQ(entries.size(), 42);
    EXPECT_TRUE(entries[9].isSpotCheck);
    acceptBest(9);
    EXPECT_TRUE(reviewQueue(project(), {}).entries.first().isSpotCheck) << "also when it is answered one by one";
}

TEST_F(Advice, AHeadOfAnyLengthIsTheStartOfTheWholeQueue) {
    writeVideos();
    makeProject();
    acceptBest(3);
    const Project now = project();
    const QList<QueueEntry> all = reviewQueue(now, {}).entries;
    const auto placeOf = [](const QueueEntry& entry) { return std::tuple(entry.tier, entry.step, entry.isSpotCheck); };
    for (qsizetype limit = 0; limit < 20; ++limit) {
        EXPECT_TRUE(std::ranges::equal(reviewQueue(now, {}, {}, limit).entries, all.first(limit), {}, placeOf, placeOf))
            << limit;
    }
}

TEST_F(Advice, NoAccuracyIsClaimedUntilCorrectionsHaveCheckedIt) {
    writeVideos();
    makeProject();
    const auto claimed = [this] {
        return runProgram({u"status"_s, projectPath(), u"--json"_s}).json()[u"expected_accuracy"];
    };
    EXPECT_TRUE(claimed().isNull());
    EXPECT_NE(videoToConfirmFirst(project(), {}), nullptr);
    acceptBest(20);
    align();
    EXPECT_THAT(claimed().toDouble(), testing::AllOf(testing::Gt(90), testing::Lt(100)));
    EXPECT_EQ(videoToConfirmFirst(project(), {}), nullptr);
    acceptBest(22);
    EXPECT_EQ(claimed().toDouble(), 100);
}

TEST_F(Advice, TheSpotCheckScoresAStepWithoutItsOwnPins) {
    writeVideos();
    makeProject();
    const Project before = project();
    const SpotSample sample = spotSamples(before, {}).first();
    const SampledStep step = sample.next.value_or(SampledStep());
    const ShownTier shown(step.video->video, *step.annotation);
    Draft draft(shown, before.labels);
    draft[step.index].start = shown.frames(step.index).start;
    draft[step.index].end = shown.frames(step.index).end - 20;
    Store store(projectPath());
    store.history().commit(draft.finish(u"Pin"_s));

    for (const LabelAccuracy& label : accuracyByLabel(store, {}, Job())) {
        EXPECT_EQ(label.checked, label.label == sample.label ? 1 : 0);
        EXPECT_NEAR(label.boundaryError.count(), label.label == sample.label ? 1 : 0, 0.2)
            << "two seconds at one of two ends";
    }
}

TEST_F(Advice, CheckNamesAWrongLabelAndItsRemedy) {
    writeVideos();
    write(u"v2.txt"_s, read(u"v2.txt"_s).replace("do_ccc", "do_eee"));
    importAll();
    EXPECT_THAT(runProgram({u"check"_s, projectPath()}).errors, mentions("has not been aligned"));
    align();
    const QJsonValue worst = runProgram({u"check"_s, projectPath(), u"--json"_s}).json()[0];
    EXPECT_EQ(worst[u"video"].toString(), u"v2");
    EXPECT_EQ(worst[u"step"].toInt(), 3);
    EXPECT_EQ(worst[u"kind"].toString(), u"wrong_label");
    EXPECT_EQ(worst[u"suggestion"].toString(), u"do_ccc");
}

TEST_F(Advice, OneEditSwapsBackTheTranscriptsOfTwoVideos) {
    writeVideos();
    writeFeatures(u"w0"_s, "a30b30c30a30b30c30a30b30c30a30");
    writeFeatures(u"w1"_s, "d30e30d30e30c30d30e30d30e30d30");
    const QByteArray first = read(u"w0.txt"_s);
    write(u"w0.txt"_s, read(u"w1.txt"_s));
    write(u"w1.txt"_s, first);
    makeProject();
    Store store(projectPath());
    const Suspicion worst = checkTranscripts(store, {}, Job()).suspicions.first();
    ASSERT_EQ(worst.kind, Suspicion::Kind::WrongVideo);
    store.history().commit(remedyFor(worst, project()));
    EXPECT_THAT(outline().mid(6), testing::ElementsAre(mentions("w0: do_aaa, do_bbb"), mentions("w1: do_ddd, do_eee")));
    EXPECT_FALSE(worst.isCurrent(project()));
}

TEST_F(Advice, AQuickRefitTakesUpANewLabelAndANewVideo) {
    writeVideos();
    makeProject();
    Store store(projectPath());
    write(u"v0.txt"_s, read(u"v0.txt"_s).replace("do_ddd", "brand_new"));
    importAll();
    EXPECT_EQ(alignProject(store, {.effort = Effort::Quick}, Job()).videos, 6);
    EXPECT_NEAR(static_cast<double>(firstTier().alignment.steps[firstTier().steps[3].id].frames.start.value()), 120, 4);
    writeFeatures(u"v9"_s, "a30b30");
    importAll();
    EXPECT_EQ(alignProject(store, {.effort = Effort::Quick}, Job()).videos, 7);
}

TEST_F(Advice, AProjectOfFormatOneOpensWhole) {
    writeVideos();
    makeProject();
    acceptBest(3);
    const Project before = project();
    Database(projectPath(), false)
        .runScript("ALTER TABLE videos DROP COLUMN region; ALTER TABLE videos DROP COLUMN subject; ALTER TABLE videos "
                   "DROP COLUMN is_test;"
                   "ALTER TABLE tiers DROP COLUMN region; ALTER TABLE tiers DROP COLUMN suggested_fingerprint;"
                   "ALTER TABLE labels DROP COLUMN attributes; ALTER TABLE tiers DROP COLUMN attributes;"
                   "DROP TABLE disputes; DROP TABLE merged_edits; DROP TABLE merges; DROP TABLE traits;"
                   "ALTER TABLE edits DROP COLUMN corrections;"
                   "DROP TABLE examples; DROP TABLE facts; DROP TABLE boxes;"
                   "DROP TABLE versions; DROP TABLE checkpoints; PRAGMA user_version = 1");
    const Project after = project();
    for (qsizetype index = 0; index < before.videos.size(); ++index) {
        EXPECT_EQ(after.videos.at(index).video, before.videos[index].video);
        EXPECT_EQ(after.videos.at(index).tiers.at(0).steps, before.videos[index].tiers[0].steps);
        EXPECT_EQ(after.videos.at(index).tiers.at(0).alignment.steps, before.videos[index].tiers[0].alignment.steps);
    }
}

TEST_F(Advice, AskingForCudaWhereThereIsNoneIsAnError) {
    writeVideos();
    importAll();
    qputenv("CUDA_VISIBLE_DEVICES", "");
    const auto outcome = runProgram({u"align"_s, projectPath(), u"--device"_s, u"cuda"_s});
    qunsetenv("CUDA_VISIBLE_DEVICES");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.errors, mentions("no CUDA device"));
    EXPECT_EQ(runProgram({u"align"_s, projectPath(), u"--device"_s, u"CPU"_s}).status, 0);
}

} // namespace
} // namespace warpline
