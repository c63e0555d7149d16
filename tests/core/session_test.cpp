#include "core/session/realigner.h"
#include "support/program.h"
#include "support/project_test.h"

#include <QRandomGenerator>
#include <QSignalSpy>
#include <QTest>
#include <QThread>

namespace warpline {
namespace {

class Saving : public ProjectTest {
protected:
    Saving() { makeAlignedProject(); }

    static int lastSaved(const Program::Outcome& outcome) {
        return outcome.output.trimmed().section(u'\n', -1).toInt();
    }

    /// The editor's count, which must be the same in every step and in the history.
    int storedCount() {
        EXPECT_EQ(Database(projectPath(), false).value("PRAGMA integrity_check").toString(), u"ok");
        const int count = Database(projectPath(), false).value("SELECT count(*) - 1 FROM edits").toInt();
        for (const Step& step : firstTier().steps) {
            EXPECT_EQ(step.attributes[u"n"].toInt(), count);
        }
        return count;
    }

    static void pin(Session& session, int video, int step, int frame) {
        const Annotation annotation = session.project().videos[video].tiers[0];
        QList<Step> steps = annotation.steps;
        steps[step].start = Frame(frame);
        Edit edit(u"Pin"_s);
        setSteps(edit, annotation, steps);
        session.apply(edit);
    }

    static bool settles(const Session& session) {
        return QTest::qWaitFor([&] { return session.isLoaded() && session.isSaved(); }, 60'000);
    }
};

TEST_F(Saving, TwoHundredKillsLoseNothingThatWasShownAsSaved) {
    QRandomGenerator random(1);
    for (int kill = 0; kill < 200; ++kill) {
        Program editor({projectPath()}, u"endless_editor"_s);
        ASSERT_TRUE(editor.process.waitForReadyRead(60'000));
        QThread::usleep(random.bounded(20'000));
        editor.process.kill();
        const int shown = lastSaved(editor.finish());
        ASSERT_GE(storedCount(), shown) << kill;
    }
    EXPECT_GT(storedCount(), 20);
}

TEST_F(Saving, AFullDiskGivesAMessageAndKeepsAllThatWasSaved) {
    const auto outcome = Program({projectPath(), u"full"_s}, u"endless_editor"_s).finish();
    EXPECT_THAT(outcome.errors, mentions("p.warpline", "disk", "full"));
    EXPECT_GT(lastSaved(outcome), 0);
    EXPECT_EQ(storedCount(), lastSaved(outcome));
}

TEST_F(Saving, AReadOnlyProjectOpensAndRefusesEditsWithAMessage) {
    fixtures::run(u"chmod"_s, {u"a+rx"_s, path(u".."_s), path()});
    fixtures::run(u"chmod"_s, {u"a=r"_s, projectPath()});
    const auto outcome = Program({projectPath(), u"unprivileged"_s}, u"endless_editor"_s).finish();
    EXPECT_THAT(outcome.errors, mentions("p.warpline", "read-only"));
    EXPECT_EQ(storedCount(), 0);
}

TEST_F(Saving, TwoWindowsKeepEachOthersEdits) {
    Session first(projectPath());
    Session second(projectPath());
    ASSERT_TRUE(settles(first) && settles(second));
    const QSignalSpy refusals(&second, &Session::failed);

    // With no event loop running, the second cannot learn of the first's edit in between.
    pin(first, 0, 1, 90);
    while (!firstTier().steps[1].start) {
        QThread::yieldCurrentThread();
    }
    pin(second, 1, 1, 25);
    pin(second, 0, 2, 50);
    ASSERT_TRUE(settles(first) && settles(second) && QTest::qWaitFor([&] { return !refusals.isEmpty(); }));

    EXPECT_THAT(refusals.at(0).at(0).toString(), mentions("another window"));
    ASSERT_TRUE(
        QTest::qWaitFor([&] { return first.project().videos[1].tiers[0].steps[1].start == Frame(25); }, 60'000));
    for (const Project& view : {first.project(), second.project(), project()}) {
        EXPECT_EQ(view.videos[0].tiers[0].steps[1].start, Frame(90));
        EXPECT_FALSE(view.videos[0].tiers[0].steps[2].start);
    }
}

TEST_F(Saving, ClosingWaitsForPendingEdits) {
    {
        Session session(projectPath());
        ASSERT_TRUE(settles(session));
        for (int frame = 10; frame <= 40; ++frame) {
            pin(session, 0, 1, frame);
        }
        EXPECT_FALSE(session.isSaved());
    }
    EXPECT_EQ(firstTier().steps[1].start, Frame(40));
}

class Realigning : public ProjectTest {};

TEST_F(Realigning, ALongTierChangesOnlyAroundTheCorrectionUnlessThatReachesFar) {
    QByteArray pattern;
    QRandomGenerator random(2);
    for (int step = 0; step < 300; ++step) {
        pattern +=
            static_cast<char>('a' + step % 2 * 3 + random.bounded(3)) + QByteArray::number(random.bounded(15, 35));
    }
    writeFeatures(u"long"_s, pattern);
    importAll();
    align();
    Session session(projectPath());
    Realigner realigner(session);
    ASSERT_TRUE(QTest::qWaitFor([&] { return session.isLoaded(); }));
    realigner.follow(session.project().videos[0].video.id);
    const auto shown = [&] {
        return ShownTier(session.project().videos[0].video, session.project().videos[0].tiers[0]);
    };
    const auto pinStart = [&](int step, Frame frame) {
        QList<Step> steps = shown().annotation.steps;
        steps[step].start = frame;
        Edit edit(u"Pin"_s);
        setSteps(edit, shown().annotation, steps);
        session.apply(edit);
        return QTest::qWaitFor([&] { return realigner.isSettled(); }, 60'000) && shown().annotation.isAligned();
    };

    const ShownTier before = shown();
    ASSERT_TRUE(pinStart(150, before.frames(StepIndex(150)).start + 7));
    for (const int far : {0, 100, 200, 299}) {
        EXPECT_EQ(shown().frames(StepIndex(far)), before.frames(StepIndex(far)));
    }
    ASSERT_TRUE(pinStart(200, before.frames(StepIndex(260)).start));
    EXPECT_LT(
        std::ranges::count_if(shown().segments, [](const Segment& segment) { return segment.frames.size() == 1; }), 10)
        << "the 60 steps that were pushed aside must spread out again";
}

} // namespace
} // namespace warpline
