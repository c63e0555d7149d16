#include "core/use_cases/review_queue.h"
#include "core/use_cases/status.h"
#include "support/window_test.h"
#include "widgets/timeline/heatmap.h"
#include "widgets/timeline/timeline.h"

#include <QLabel>
#include <QTreeWidget>

namespace warpline {
namespace {

class Reviewing : public WindowTest {
protected:
    qsizetype edits() { return ui->desk().session()->history().entries().size(); }
};

TEST_F(Reviewing, TheKeyboardAloneConfirmsAVideoInOrderOfDoubt) {
    openAligned();
    const QueueEntry worst = reviewQueue(project(), {}, ui->desk().tier()->video.id).entries.first();
    ui->press(u"Return"_s);
    ASSERT_TRUE(ui->desk().scene().selectedBoundary());
    EXPECT_EQ(ui->desk().scene().selectedBoundary().value_or(Boundary()).transition(*ui->desk().tier()), worst.step);

    for (int presses = 0; ui->desk().scene().selection.step && presses < 9; ++presses) {
        ui->press(u"Return"_s);
        ui->settle();
    }
    EXPECT_EQ(reviewedFrames(firstTier(), Frame(140)), 140);
    EXPECT_EQ(ui->part<QTreeWidget>().topLevelItemCount(), 0);
    ui->press(u"Return"_s);
    EXPECT_NE(ui->desk().video()->video.name, u"v0");
}

TEST_F(Reviewing, TheListAndTheFiguresEndUpAtTheLastOfABurstOfChanges) {
    openAligned();
    const auto expectCurrent = [this](VideoId only) {
        ui->settle();
        const ReviewQueue queue = reviewQueue(project(), {}, only);
        const auto& list = ui->part<QTreeWidget>();
        EXPECT_EQ(list.headerItem()->text(0), u"To review: %1"_s.arg(queue.open));
        EXPECT_TRUE(list.topLevelItem(0)->text(0).endsWith(describe(queue.entries.first(), project().labelsById())));
        EXPECT_TRUE(ui->part<QLabel>(u"Review so far"_s).text().startsWith(confirmedShare(project(), {})));
    };
    ui->desk().visit(StepIndex(0));
    ui->press(u"Return Return Return Ctrl+Z"_s);
    expectCurrent(ui->desk().video()->video.id);
    ui->press(u"PgDown"_s);
    expectCurrent(ui->desk().video()->video.id);
    WindowDriver::clickButton(ui->window, u"All videos"_s);
    expectCurrent({});
}

TEST_F(Reviewing, SkippingVisitsEveryTransitionAndChangesNothing) {
    openAligned();
    std::set<Frame> visited;
    for (int presses = 0; presses < 5; ++presses) {
        ui->press(u"N"_s);
        visited.insert(ui->desk().playback().position());
    }
    EXPECT_EQ(visited.size(), 5);
    EXPECT_EQ(edits(), 1);
}

TEST_F(Reviewing, NudgesAreOneEditAndEscapeDropsThem) {
    openAligned();
    const Frame before = ui->frames(1).start;
    ui->click(before);
    ui->press(u"Right Right Esc"_s);
    EXPECT_EQ(ui->frames(1).start, before);
    ui->press(u"Shift+Right Left Left Return"_s);
    ui->settle();
    EXPECT_EQ(firstTier().steps[0].end, before + 8);
    EXPECT_EQ(firstTier().steps[1].start, before + 8);
    EXPECT_EQ(edits(), 2);
}

TEST_F(Reviewing, OneDragMovesBothSidesAndIsOneUndoStep) {
    openAligned();
    const Frame before = ui->frames(2).start;
    ui->drag(before, Frame(60));
    EXPECT_EQ(ui->frames(1).end, Frame(60));
    EXPECT_EQ(ui->frames(2).start, Frame(60));
    EXPECT_EQ(ui->desk().playback().position(), Frame(60));
    ui->press(u"Ctrl+Z"_s);
    ui->settle();
    EXPECT_EQ(ui->frames(2).start, before);
    EXPECT_FALSE(firstTier().steps[2].hasPins());
    ui->press(u"Ctrl+Y"_s);
    EXPECT_EQ(ui->frames(2).start, Frame(60));
}

TEST_F(Reviewing, DraggingPastTheEdgeScrollsAndShowsTheFramesOnEachSide) {
    openNumbered(400, "one\ntwo");
    const Frame boundary = ui->frames(1).start;
    ui->click(boundary);
    ui->press(u"+ + +"_s);
    auto& timeline = ui->part<Timeline>();
    const Frame lastVisible = ui->desk().axis().scale(timeline.width()).frames().end;
    const QPoint start = timeline.pointOf(0, boundary);
    QTest::mousePress(&timeline, Qt::LeftButton, {}, start);
    QTest::mouseMove(&timeline, {timeline.width() - 30, start.y()});
    WindowDriver::until([&] { return ui->frames(1).start > lastVisible + 10; });
    QTest::mouseRelease(&timeline, Qt::LeftButton, {}, {timeline.width() - 30, start.y()});
    ui->settle();

    const std::int64_t moved = ui->frames(1).start.value();
    EXPECT_EQ(shownNumber(), moved);
    EXPECT_EQ(fixtures::numberIn(ui->desk().playback().previousPicture()), moved - 1);
    EXPECT_EQ(edits(), 2);
}

TEST_F(Reviewing, ACorrectionRealignsTheRestShowsWhatMovedAndSparesConfirmedWork) {
    openAligned();
    ui->click(Frame(10));
    ui->press(u"C"_s);
    ui->settle();
    const FrameRange confirmed = ui->frames(0);
    ui->drag(ui->frames(2).start, Frame(115));
    ui->settle();

    EXPECT_TRUE(firstTier().isAligned());
    EXPECT_GT(ui->frames(2).size(), 1) << "only pushed aside, not placed again";
    EXPECT_THAT(ui->desk().scene().moves, testing::Contains(testing::Field(&Move::to, ui->frames(2).end)));
    EXPECT_THAT(ui->notice(), mentions("moved"));
    ui->press(u"F5"_s);
    ui->settle();
    EXPECT_EQ(ui->frames(0), confirmed);
    EXPECT_EQ(ui->frames(2).start, Frame(115));
}

TEST_F(Reviewing, AContradictionIsRefusedAndTheOtherPinShown) {
    openAligned();
    ui->drag(ui->frames(2).start, Frame(70));
    ui->settle();
    ui->click(Frame(10));
    ui->press(u"End P"_s);
    EXPECT_THAT(ui->notice(), mentions("contradicts", "do_bbb", "ends at frame 70"));
    EXPECT_EQ(ui->desk().scene().conflict, Frame(70));
    EXPECT_EQ(edits(), 2);
}

TEST_F(Reviewing, GapsOpenAndCloseByKeyAndByDraggingOneSide) {
    openAligned();
    ui->click(ui->frames(1).start);
    const Frame end = ui->frames(0).end;
    ui->press(u"G Right"_s);
    EXPECT_EQ(ui->frames(0).end, end);
    EXPECT_EQ(ui->frames(1).start, end + 6);
    ui->press(u"G"_s);
    EXPECT_EQ(ui->frames(1).start, ui->frames(0).end);

    const Frame joint = ui->frames(1).start;
    ui->click(Frame(55));
    auto& timeline = ui->part<Timeline>();
    const QPoint right(2, 0);
    QTest::mousePress(&timeline, Qt::LeftButton, Qt::ShiftModifier, timeline.pointOf(0, joint) + right);
    QTest::mouseMove(&timeline, timeline.pointOf(0, joint + 9) + right);
    QTest::mouseRelease(&timeline, Qt::LeftButton, Qt::ShiftModifier, timeline.pointOf(0, joint + 9) + right);
    EXPECT_EQ(ui->frames(0).end, joint);
    EXPECT_EQ(ui->frames(1).start, joint + 9);
}

TEST_F(Reviewing, ASegmentIsOneObjectToMoveSplitRelabelMergeAndDelete) {
    openAligned();
    const FrameRange before = ui->frames(1);
    ui->drag(Frame(50), Frame(56), Qt::ShiftModifier);
    EXPECT_NEAR(static_cast<double>(ui->frames(1).start - before.start), 6, 1);
    EXPECT_EQ(ui->frames(1).size(), before.size());

    ui->click(Frame(60));
    ui->press(u"S Tab R"_s);
    ui->type(u"Stir the tea"_s);
    ui->press(u"Return"_s);
    EXPECT_EQ(ui->transcript(), u"do_aaa, do_bbb, Stir the tea, do_ccc, do_aaa");
    EXPECT_EQ(ui->frames(2).start, Frame(60));
    ui->press(u"3 M"_s);
    EXPECT_EQ(ui->transcript(), u"do_aaa, do_bbb, do_ccc, do_aaa");
    ui->press(u"Del"_s);
    ui->settle();
    EXPECT_EQ(outline().first(), u"v0: do_aaa, do_bbb, do_aaa");
}

TEST_F(Reviewing, TheHeatmapLinesUpGivesValuesAndTakesAClick) {
    openAligned();
    auto& heatmap = ui->part<Heatmap>();
    EXPECT_THAT(heatmap.tipAt(heatmap.pointOf(StepIndex(1), Frame(55))),
                mentions("do_bbb at frame 55", "Chance 100%", "cost -"));
    EXPECT_THAT(heatmap.tipAt(heatmap.pointOf(StepIndex(0), Frame(139))), mentions("do_aaa at frame 139", "Chance 0%"));
    QTest::mouseClick(&heatmap, Qt::LeftButton, {}, heatmap.pointOf(StepIndex(2), Frame(50)));
    ui->settle();
    EXPECT_TRUE(ui->frames(2).contains(Frame(50)));
    EXPECT_THAT(heatmap.tipAt(heatmap.pointOf(StepIndex(2), Frame(50))), mentions("Chance 100%"));
}

TEST_F(Reviewing, OneKeyStartsTheNextActionAtTheFrameOnScreen) {
    openNumbered(400, "one\ntwo");
    ui->desk().seek(ui->frames(1).start - 30);
    ui->press(u"Space"_s);
    WindowDriver::until([&] { return ui->desk().playback().isPlaying() && shownNumber() % 5 == 0; });
    const Frame onScreen(fixtures::numberIn(ui->desk().playback().picture()));
    ui->press(u"Return Space"_s);
    EXPECT_EQ(ui->step(0).end, onScreen);
    EXPECT_EQ(ui->step(1).start, onScreen);
}

TEST_F(Reviewing, MarkingWhilePlayingNeverMovesAConfirmedEdge) {
    openAligned();
    ui->click(Frame(10));
    ui->press(u"C"_s);
    const FrameRange confirmed = ui->frames(0);
    ui->desk().seek(confirmed.end + 4);
    ui->press(u"J J J Space Return Space"_s);
    EXPECT_EQ(ui->frames(0), confirmed);
    EXPECT_GE(ui->step(1).start, confirmed.end + 4);
}

TEST_F(Reviewing, ASecondBarShowsTheTruthAnotherProjectOrThePreviousAlignment) {
    openAligned();
    QFile::copy(projectPath(), path(u"other.warpline"_s));
    const FrameRange before = ui->frames(1);
    ui->command(u"previous alignment"_s);
    ui->drag(before.start, Frame(45));
    ui->settle();
    EXPECT_EQ(ui->desk().scene().comparison.runs.at(1).frames, before);

    const auto compareWith = [&](const QString& command, const QString& file, const QString& title) {
        ui->command(command);
        ui->type(file);
        ui->press(u"Return"_s);
        WindowDriver::until([&] { return ui->desk().scene().comparison.title == title; });
    };
    write(u"labels/v0.txt"_s, QByteArray("background\n").repeated(10) + QByteArray("do_aaa\n").repeated(130));
    compareWith(u"true labels"_s, path(u"labels"_s), u"truth"_s);
    EXPECT_EQ(ui->desk().scene().comparison.runs.at(0).frames, framesFrom(10, 140));
    compareWith(u"another annotator"_s, path(u"other.warpline"_s), u"other"_s);
    EXPECT_EQ(ui->desk().scene().comparison.runs.at(1).frames, before);
}

TEST_F(Reviewing, ADragEndsWhenAnotherVideoOpens) {
    openAligned();
    auto& timeline = ui->part<Timeline>();
    const QPoint start = timeline.pointOf(0, Frame(55));
    QTest::mousePress(&timeline, Qt::LeftButton, Qt::ShiftModifier, start);
    ui->press(u"PgDown"_s);
    QTest::mouseMove(&timeline, start + QPoint(40, 0));
    QTest::mouseRelease(&timeline, Qt::LeftButton, Qt::ShiftModifier, start + QPoint(40, 0));
    EXPECT_EQ(edits(), 1);
}

} // namespace
} // namespace warpline
