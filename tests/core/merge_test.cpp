#include "core/editing/details.h"
#include "core/editing/project_edits.h"
#include "support/team_test.h"

#include <QJsonArray>
#include <QListWidget>

namespace warpline {
namespace {

using testing::ElementsAre;

TEST_F(Team, WorkThatAgreesIsJoinedOnceAndTheOtherCopyIsOnlyRead) {
    pinIn(projectPath(), {0, 31});
    pinIn(other, {0, -1, 82});
    rewriteIn(projectPath(), 1, [](const auto& make) { return make.insert(StepIndex(0), {{u"wipe table"_s}}); });
    rewriteIn(other, 1, [](const auto& make) { return make.insert(StepIndex(3), {{u"Wipe_table"_s}}); });
    rewriteIn(other, 2, [](const auto& make) { return make.addMark(MarkKind::Note, Frame(5), u"blurred"_s); });
    commitIn(other, [](const Project& now) { return removeVideo(now.videos[3]); });
    const QByteArray before = read(u"other.warpline"_s);
    EXPECT_THAT(merge().summary(), mentions("second", "Conflicts to decide: 0"));
    EXPECT_THAT(starts(), ElementsAre(0, 31, 82, -1));
    EXPECT_THAT(outline(),
                ElementsAre(testing::_, u"v1: wipe table, do_bbb, do_ccc, do_aaa, wipe table"_s, testing::_));
    EXPECT_EQ(project().videos[2].tiers[0].marks.value(0).text, u"blurred"_s);
    EXPECT_THAT(merge().summary(), mentions(".warpline has nothing new"));
    EXPECT_EQ(read(u"other.warpline"_s), before);
}

TEST_F(Team, AConflictGoesToTheQueueAndOverwritesNothing) {
    pinIn(projectPath(), {0, 31, 80});
    pinIn(other, {0, 36, 80, 101});
    EXPECT_EQ(runProgram({u"merge"_s, projectPath(), other}).status, 0);
    EXPECT_THAT(starts(), ElementsAre(0, 31, 80, 101));
    const QJsonValue first = runProgram({u"queue"_s, projectPath(), u"--json"_s}).json()[0];
    EXPECT_EQ(first[u"video"], u"v0"_s);
    EXPECT_EQ(first[u"step"], 1);
    EXPECT_EQ(first[u"conflict_with"], u"second"_s);
    EXPECT_NEAR(first[u"doubt"].toDouble(), 0.5, 1e-9);
    EXPECT_EQ(runProgram({u"decide"_s, projectPath(), u"--take"_s, u"theirs"_s, u"--video"_s, u"v0"_s}).status, 0);
    EXPECT_THAT(starts(), ElementsAre(0, 36, 80, 101));
    EXPECT_THAT(project().disputes, testing::IsEmpty());
}

TEST_F(Team, CopiesCanGoBackAndForth) {
    pinIn(projectPath(), {0, 31});
    merge(other, projectPath());
    pinIn(projectPath(), {0, 33});
    pinIn(other, {-1, -1, 80});
    EXPECT_EQ(merge().conflicts, 0);
    pinIn(other, {-1, -1, 84});
    EXPECT_EQ(merge().conflicts, 0);
    EXPECT_THAT(starts(), ElementsAre(0, 33, 84, -1));
    EXPECT_EQ(merge(other, projectPath()).conflicts, 0);
    EXPECT_EQ(tiersOf(Store(other).snapshot()).first().left(34), u"actions: do_aaa 0-33, do_bbb 33-84"_s);
}

TEST_F(Team, AnUndoneMergeTakesNothingFromTheColleague) {
    pinIn(other, {0, 36});
    merge();
    merge(other, projectPath());
    Store store(projectPath());
    store.history().commit(store.history().read(store.history().entries().last().id).inverse());
    merge(other, projectPath());
    EXPECT_EQ(Store(other).snapshot().videos[0].tiers[0].steps[1].start, Frame(36));
    merge();
    EXPECT_THAT(starts(), ElementsAre(0, 36, -1, -1));
}

TEST_F(Team, AConflictThatComesBackLeavesEachTheirOwnUntilOneDecides) {
    pinIn(projectPath(), {0, 31});
    pinIn(other, {0, 36});
    merge();
    merge(other, projectPath());
    Store theirs(other);
    EXPECT_EQ(theirs.snapshot().videos[0].tiers[0].steps[1].start, Frame(36));
    EXPECT_EQ(theirs.snapshot().disputes.value(0).start, Frame(31));
    merge();
    EXPECT_THAT(starts(), ElementsAre(0, 31, -1, -1));
    EXPECT_EQ(project().disputes.size(), 1);
    decideDisputes(theirs, {});
    merge();
    EXPECT_THAT(starts(), ElementsAre(0, 36, -1, -1));
    EXPECT_THAT(project().disputes, testing::IsEmpty());
}

TEST_F(Team, WhatBothHaveFromAThirdIsNoChangeOfTheirs) {
    const QString third = path(u"third.warpline"_s);
    QFile::copy(projectPath(), third);
    pinIn(projectPath(), {0, 31});
    rewriteIn(third, 1, [](const auto& make) { return make.insert(StepIndex(0), {{u"add sugar"_s}}); });
    pinIn(third, {-1, -1, 80});
    merge(projectPath(), third);
    merge(other, third);
    rewriteIn(projectPath(), 1, [](const auto& make) { return make.remove(StepIndex(0)); });
    pinIn(other, {-1, -1, 84});
    EXPECT_EQ(merge().conflicts, 0);
    EXPECT_EQ(outline().at(1), u"v1: do_bbb, do_ccc, do_aaa"_s);
    EXPECT_THAT(starts(), ElementsAre(0, 31, 84, -1));
}

TEST_F(Team, AVersionThatIsGivenUpIsNoLongerOffered) {
    pinIn(projectPath(), {0, 31});
    pinIn(other, {0, 36});
    merge();
    pinIn(other, {0, 38});
    merge();
    ASSERT_EQ(project().disputes.size(), 1);
    EXPECT_EQ(project().disputes[0].start, Frame(38));
}

TEST_F(Team, AnExportLosesOnlyOpenConflictsAndABlindOneNoSuggestions) {
    pinIn(projectPath(), {0, 31});
    pinIn(other, {0, 36});
    merge();
    EXPECT_THAT(lossesOf(project(), {{}, u"csv"_s}), ElementsAre(mentions("Undecided conflicts", ": 1.")));
    pinIn(projectPath(), {0, 36});
    EXPECT_THAT(lossesOf(project(), {{}, u"csv"_s}), testing::IsEmpty());
    EXPECT_THAT(lossesOf(Store(blindCopy(u"blind.warpline"_s)).snapshot(), {{}, u"srt"_s}), testing::IsEmpty());
}

TEST_F(Team, WhatOneRemovedStaysIfTheOtherWorkedOnIt) {
    pinIn(other, {0, 36});
    commitIn(projectPath(), [](const Project& now) { return removeVideo(now.videos[0]); });
    EXPECT_THAT(merge().report.warnings, ElementsAre(mentions("v0", "kept")));
    EXPECT_THAT(starts(), ElementsAre(0, 36, -1, -1));
}

TEST_F(Team, DetailsAreWorkThatKeepsARemovedVideo) {
    commitIn(other, [](const Project& now) {
        const AnnotatedVideo& first = now.videos[0];
        return changeDetail({first.video, first.tiers[0]}, {first.video.id, {}, u"weather"_s, u"rain"_s});
    });
    commitIn(projectPath(), [](const Project& now) { return removeVideo(now.videos[0]); });
    EXPECT_THAT(merge().report.warnings, ElementsAre(mentions("v0", "kept")));
    EXPECT_EQ(project().videos[0].video.attributes.value(u"weather"), u"rain"_s);
}

TEST_F(Team, ANoteThatBothChangedIsKeptTwiceInBothCopies) {
    rewriteIn(other, 0, [](const auto& make) { return make.addMark(MarkKind::Note, Frame(5), u"blurred"_s); });
    merge();
    commitIn(projectPath(), [](const Project& now) { return changeMark(now.videos[0].tiers[0].marks[0], u"dark"_s); });
    commitIn(other, [](const Project& now) { return changeMark(now.videos[0].tiers[0].marks[0], u"shaky"_s); });
    merge();
    merge(other, projectPath());
    merge();
    EXPECT_THAT(notesIn(other), ElementsAre(u"dark"_s, u"shaky"_s));
    EXPECT_THAT(notesIn(projectPath()), ElementsAre(u"dark"_s, u"shaky"_s));
}

TEST_F(Team, AMarkComesOnceWhetherBothMadeItOrOneMadeItAgain) {
    const auto note = [](const auto& make) { return make.addMark(MarkKind::Note, Frame(5), u"blurred"_s); };
    rewriteIn(other, 0, note);
    merge();
    commitIn(other, [](const Project& now) { return changeMark(now.videos[0].tiers[0].marks[0], {}); });
    rewriteIn(other, 0, note);
    for (const QString& file : {projectPath(), other}) {
        rewriteIn(file, 0, [](const auto& make) { return make.addMark(MarkKind::Note, Frame(9), u"dark"_s); });
    }
    merge();
    EXPECT_THAT(notesIn(projectPath()), ElementsAre(u"blurred"_s, u"dark"_s));
}

TEST_F(Team, ConfirmingWhatWasCodedByHandIsMerged) {
    const auto coded = [](const Project& now) { return ShownTier(now.videos[0].video, now.videos[0].tiers[1]); };
    commitIn(other, [](const Project& now) { return addTier(now.videos[0], u"left hand"_s); });
    for (const int frame : {10, 20}) {
        commitIn(other, [&](const Project& now) {
            return TranscriptEdits(coded(now), now.labels).code(u"wave"_s, Frame(frame));
        });
    }
    merge();
    ASSERT_FALSE(project().videos[0].tiers[1].tier.complete);
    commitIn(other, [&](const Project& now) { return Corrections(coded(now), now.labels).confirmAll(); });
    merge();
    EXPECT_TRUE(project().videos[0].tiers[1].tier.complete);
}

TEST_F(Team, ATranscriptThatAModelHadSuggestedHereStaysAPersons) {
    commitIn(projectPath(), [](const Project& now) {
        const Annotation& annotation = now.videos[0].tiers[0];
        Tier suggested = annotation.tier;
        suggested.suggestedFingerprint = fingerprintOfSteps(annotation.steps);
        Edit edit(u"Suggest"_s);
        edit.replace(annotation.tier, suggested);
        return edit;
    });
    QFile::remove(other);
    QFile::copy(projectPath(), other);
    write(u"v0.txt"_s, read(u"v0.txt"_s).toUpper());
    importFiles(other, previewImport(other, {{path(u"v0.txt"_s)}}), Job());
    merge();
    EXPECT_FALSE(firstTier().isSuggested());
    merge(other, projectPath());
    EXPECT_EQ(Store(other).snapshot().videos[0].tiers[0].steps.size(), 4);
}

TEST_F(Team, TiersAreRenamedAndReplacedAsInTheirCopy) {
    const auto firstOf = [](const AnnotatedVideo& video) { return video.tiers[0].tier.id; };
    commitIn(other,
             [&](const Project& now) { return renameTier(now.videos[0], firstOf(now.videos[0]), u"Actions"_s); });
    commitIn(other, [](const Project& now) { return addTier(now.videos[1], u"hands"_s); });
    commitIn(other, [&](const Project& now) { return removeTier(now.videos[1], firstOf(now.videos[1])); });
    commitIn(other, [&](const Project& now) { return renameTier(now.videos[2], firstOf(now.videos[2]), u"left"_s); });
    commitIn(projectPath(),
             [&](const Project& now) { return renameTier(now.videos[2], firstOf(now.videos[2]), u"right"_s); });
    EXPECT_THAT(merge().report.warnings, ElementsAre(mentions("v2, right", "changed in both")));
    EXPECT_THAT(tiersOf(project(), 0), ElementsAre(mentions("Actions: ")));
    EXPECT_THAT(tiersOf(project(), 1), ElementsAre(u"hands: "_s));
}

TEST_F(Team, ALabelCanTakeTheNameThatAnotherGivesUp) {
    const auto rename = [this](const QString& file, qsizetype index, const QString& name) {
        commitIn(file, [&](const Project& now) {
            Label label = now.labels[index];
            label.name = name;
            return changeLabel(now, label);
        });
    };
    rename(other, 1, u"stir"_s);
    rename(other, 0, u"do_bbb"_s);
    EXPECT_THAT(merge().report.warnings, testing::IsEmpty());
    EXPECT_EQ(outline().first(), u"v0: do_bbb, stir, do_ccc, do_bbb"_s);

    rename(projectPath(), 2, u"pour"_s);
    rename(other, 1, u"pour"_s);
    rename(other, 0, u"stir"_s);
    EXPECT_THAT(merge().report.warnings, testing::SizeIs(2));
    EXPECT_EQ(outline().first(), u"v0: do_bbb, stir, pour, do_bbb"_s);
}

TEST_F(Team, TwoWhoEachDeleteOneOfADoubledStepAgree) {
    rewriteIn(other, 0, [](const auto& make) { return make.insert(StepIndex(0), {{u"do_aaa"_s}}); });
    pinIn(other, {-1, -1, 30, 80, 100});
    merge();
    rewriteIn(projectPath(), 0, [](const auto& make) { return make.remove(StepIndex(0)); });
    rewriteIn(other, 0, [](const auto& make) { return make.remove(StepIndex(1)); });
    pinIn(projectPath(), {-1, -1, 82});
    pinIn(other, {-1, 30, -1, 104});
    EXPECT_EQ(merge().conflicts, 0);
    EXPECT_THAT(starts(), ElementsAre(-1, 30, 82, 104));
}

TEST_F(Team, ProjectsThatWereNeverOneAreMatchedByName) {
    QFile::remove(other);
    writeFeatures(u"v9"_s, "a20d20");
    importFiles(other, previewImport(other, {{path()}, 10}), Job());
    pinIn(other, {0, 36});
    EXPECT_EQ(merge().conflicts, 0);
    EXPECT_THAT(starts(), ElementsAre(0, 36, -1, -1));
    EXPECT_EQ(outline().last(), u"v9: do_aaa, do_ddd"_s);
    EXPECT_EQ(project().labels.size(), 4);
}

TEST_F(Team, TheWindowShowsConflictsSideBySideAndUndoesAMerge) {
    pinIn(projectPath(), {0, 31, 80});
    pinIn(other, {0, 36, 82});
    merge();
    ui->open(projectPath());
    ui->press(u"]"_s);
    EXPECT_EQ(ui->part<QListWidget>(u"This project's version"_s).item(1)->text(), u"do_bbb from 31"_s);
    EXPECT_EQ(ui->part<QListWidget>(u"The other version"_s).item(1)->text(), u"do_bbb from 36"_s);
    EXPECT_EQ(ui->desk().scene().comparison.title, u"second"_s);
    ui->press(u"] ["_s);
    ui->settle();
    EXPECT_THAT(starts(), ElementsAre(0, 36, 80, -1));
    EXPECT_THAT(project().disputes, testing::IsEmpty());
    ui->press(u"Ctrl+Z Ctrl+Z Ctrl+Z"_s);
    ui->settle();
    EXPECT_THAT(starts(), ElementsAre(0, 31, 80, -1));
    EXPECT_THAT(project().disputes, testing::IsEmpty());
    EXPECT_EQ(merge().conflicts, 2);
}

} // namespace
} // namespace warpline
