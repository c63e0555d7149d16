#include "core/store/schema.h"
#include "support/project_test.h"

#include <random>

namespace warpline {
namespace {

class ProjectFile : public ProjectTest {};

TEST_F(ProjectFile, WhatIsNoProjectIsRefusedAndLeftAlone) {
    const QString text = write(u"notes.warpline"_s, QByteArray("my notes ").repeated(99));
    Database(path(u"other.db"_s), true).runScript("CREATE TABLE theirs (x)");
    const QByteArray before = read(u"other.db"_s);
    for (const QString& file : {text, path(u"other.db"_s)}) {
        EXPECT_THAT([&] { Store(file, Store::IfMissing::Create); },
                    failsWith(file.toStdString(), "not a Warpline project"));
    }
    EXPECT_EQ(read(u"other.db"_s), before);
    EXPECT_THAT([&] { project(); }, failsWith("p.warpline", "no such project"));
    EXPECT_THAT([&] { Store{path()}; }, failsWith("is a folder"));
}

TEST_F(ProjectFile, OneFromANewerVersionIsRefused) {
    makeAlignedProject();
    Database(projectPath(), false).runScript("PRAGMA user_version = 999");
    EXPECT_THAT([&] { importAll(); }, failsWith("p.warpline", "newer version", "999"));
}

TEST_F(ProjectFile, MigrationsRunOnceAndAllOrNotAtAll) {
    makeAlignedProject();
    Database database(projectPath(), false);
    std::vector<const char*> scripts(migrations().begin(), migrations().end());
    scripts.insert(scripts.end(), {"ALTER TABLE videos ADD COLUMN extra TEXT", "NOT SQL"});
    EXPECT_THROW(upgrade(database, false, scripts), Failure);
    EXPECT_EQ(project().videos.size(), 4);

    scripts.pop_back();
    upgrade(database, false, scripts);
    upgrade(database, false, scripts);
    EXPECT_EQ(database.value("SELECT count(*) FROM videos WHERE extra IS NULL").toInt(), 4);
}

TEST_F(ProjectFile, HistoryKeepsEachEditWithItsAuthorParentAndValues) {
    makeAlignedProject();
    const Step before = firstTier().steps[1];
    qputenv("WARPLINE_ANNOTATOR", "annotator-2");
    changeSteps([](QList<Step>& steps) {
        steps[1].end = Frame(77);
        steps[1].attributes = {{u"hand"_s, u"'left\""_s}};
    });
    qunsetenv("WARPLINE_ANNOTATOR");

    Store store(projectPath());
    const QList<HistoryEntry> entries = store.history().entries();
    ASSERT_EQ(entries.size(), 2);
    EXPECT_EQ(entries[1].parent, entries[0].id);
    EXPECT_EQ(entries[1].author, u"annotator-2");
    EXPECT_THAT(store.history().read(entries[1].id).of<Step>(),
                testing::ElementsAre(testing::FieldsAre(before, firstTier().steps[1])));
    EXPECT_EQ(store.history().read(entries[0].id).of<Video>().at(0).after, project().videos[0].video);
    EXPECT_THAT([&] { Database(projectPath(), false).run("DELETE FROM changes"); }, failsWith("append-only"));
}

TEST_F(ProjectFile, AnEditFromAnOutdatedViewIsRefusedWhole) {
    makeAlignedProject();
    const Annotation outdated = firstTier();
    changeSteps([](QList<Step>& steps) { steps[0].end = Frame(100); });

    QList<Step> steps = outdated.steps;
    steps[1].start = Frame(30);
    Edit edit(u"Late"_s);
    edit.add(Label{LabelId::create(), 9, u"late"_s});
    setSteps(edit, outdated, steps);
    EXPECT_THROW(Store(projectPath()).history().commit(edit), Conflict);
    EXPECT_FALSE(firstTier().steps[1].start);
    EXPECT_EQ(project().labels.size(), 3);
}

TEST_F(ProjectFile, AStaleAlignmentIsDropped) {
    makeAlignedProject();
    const Annotation outdated = firstTier();
    changeSteps([](QList<Step>& steps) { steps[0].end = Frame(100); });
    EXPECT_FALSE(Store(projectPath()).saveAlignment(outdated.tier.id, {outdated.revision}));
    EXPECT_EQ(firstTier().alignment.steps.size(), 4);

    align();
    EXPECT_TRUE(firstTier().isAligned());
    EXPECT_EQ(firstTier().alignment.steps.value(outdated.steps[0].id).frames.end, Frame(100));
}

TEST_F(ProjectFile, StepsKeepTheirOrderThroughAnyEdits) {
    makeAlignedProject();
    std::mt19937 random(1);
    for (int turn = 0; turn < 90; ++turn) {
        QList<StepId> expected;
        changeSteps([&](QList<Step>& steps) {
            const auto somewhere = [&] { return static_cast<qsizetype>(random() % steps.size()); };
            // Inserting in one place again and again uses up the room between two doubles.
            steps.insert(turn < 60 ? 1 : somewhere(), {.id = StepId::create(), .label = steps[0].label});
            if (turn >= 60) {
                steps.move(somewhere(), somewhere());
                steps.removeAt(somewhere());
            }
            std::ranges::transform(steps, std::back_inserter(expected), &Step::id);
        });
        ASSERT_TRUE(std::ranges::equal(firstTier().steps, expected, {}, &Step::id)) << turn;
    }
}

} // namespace
} // namespace warpline
