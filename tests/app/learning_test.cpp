#include "app/window/settings.h"
#include "support/window_test.h"
#include "widgets/panels/check_panel.h"
#include "widgets/player/player_view.h"

#include <QLabel>
#include <QMessageBox>
#include <QSignalSpy>
#include <QTabWidget>
#include <QTreeWidget>

#include <future>

namespace warpline {
namespace {

using Learning = WindowTest;

TEST_F(Learning, ACorrectionRefitsTheOtherVideosWhileTheOpenOneHoldsStill) {
    openAligned();
    const Project before = ui->desk().project();
    ui->drag(ui->frames(1).end, ui->frames(1).end - 15);
    ui->settle();
    const Alignment shown = ui->desk().tier()->annotation.alignment;

    WindowDriver::until([&] { return ui->desk().project().modelVersions != before.modelVersions; });
    ui->settle();
    EXPECT_EQ(ui->desk().tier()->annotation.alignment.steps, shown.steps);
    EXPECT_EQ(firstTier().alignment.steps, shown.steps) << "what is stored is what is shown";
    EXPECT_NE(project().videos[1].tiers[0].alignment.steps, before.videos[1].tiers[0].alignment.steps);

    ui->press(u"PgDown"_s);
    ui->settle();
    EXPECT_NE(firstTier().alignment.steps, shown.steps) << "it catches up once it is left";
}

TEST_F(Learning, OneClickFixesAWrongStepAndUndoTakesItBack) {
    writeFeatures(u"w"_s, "a40b40c40a40b40");
    writeFeatures(u"x"_s, "a40b40c40a40b40c40");
    write(u"w.txt"_s, "do_aaa\ndo_bbb\ndo_aaa\ndo_bbb");
    openAligned();
    auto& tabs = ui->part<QTabWidget>();
    EXPECT_EQ(tabs.tabText(2), u"Check (1)");
    tabs.setCurrentIndex(2);
    WindowDriver::clickButton(ui->part<CheckPanel>(), u"Fix"_s);
    EXPECT_EQ(ui->transcript(), u"do_aaa, do_bbb, do_ccc, do_aaa, do_bbb");
    ui->settle();
    EXPECT_EQ(tabs.tabText(2), u"Check");
    ui->press(u"Ctrl+Z"_s);
    EXPECT_EQ(ui->transcript(), u"do_aaa, do_bbb, do_aaa, do_bbb");
}

TEST_F(Learning, TheWindowShowsAccuracyOnlyOnceItIsChecked) {
    openAligned();
    const auto& progress = ui->part<QLabel>(u"Review so far"_s);
    EXPECT_THAT(progress.text(), mentions("not checked"));
    for (int video = 0; video < 2; ++video) {
        ui->desk().correct([](const Corrections& make) { return make.confirmAll(); });
        ui->press(u"PgDown"_s);
    }
    ui->settle();
    EXPECT_THAT(progress.text(), mentions("expected accuracy 9"));
    ui->command(u"Accuracy by label"_s);
    EXPECT_EQ(ui->part<QDialog>().findChild<QTreeWidget*>()->topLevelItemCount(), 3);
}

TEST_F(Learning, ARegionIsDrawnOnThePictureAndCanBeUndone) {
    openNumbered(60, "take cup\nstir");
    ui->command(u"Draw a region for this tier"_s);
    auto& player = ui->part<PlayerView>();
    QTest::mousePress(&player, Qt::LeftButton, {}, player.rect().center());
    QTest::mouseRelease(&player, Qt::LeftButton, {}, player.rect().bottomRight());
    ui->settle();
    EXPECT_NEAR(firstTier().tier.region.x(), 0.5, 0.01);
    EXPECT_NEAR(firstTier().tier.region.bottom(), 1, 0.01);
    EXPECT_TRUE(firstTier().isAligned());
    ui->press(u"Ctrl+Z"_s);
    ui->settle();
    EXPECT_TRUE(firstTier().tier.region.isEmpty());
}

TEST_F(Learning, ChoosingAMissingGraphicsCardSaysSoAndChangesNothing) {
    if (Report().attempt(requireCuda)) {
        GTEST_SKIP() << "this machine has one";
    }
    openAligned();
    ui->command(u"Compute on the graphics card"_s);
    EXPECT_THAT(ui->part<QMessageBox>().text(), mentions("no CUDA device"));
    EXPECT_EQ(chosenDevice(), DeviceChoice::Automatic);
    EXPECT_EQ(ui->part<QLabel>(u"Device"_s).text(), u"CPU");
}

TEST_F(Learning, ChoosingTheProcessorIsKeptAndAlignsAgain) {
    openAligned();
    const Project before = ui->desk().project();
    ui->command(u"Compute on the processor"_s);
    ui->settle();
    EXPECT_EQ(chosenDevice(), DeviceChoice::Cpu);
    EXPECT_TRUE(ui->window.findChild<QAction*>(u"device-cpu"_s)->isChecked());
    EXPECT_NE(ui->desk().project().modelVersions, before.modelVersions);
}

TEST_F(Learning, JobsThatEndAfterTheirProjectWasLeftDoNotStopTheNextFromLearning) {
    openAligned();
    const QString next = path(u"next.warpline"_s);
    QFile::copy(projectPath(), next);
    std::promise<void> release;
    const auto slowToStop = [released = release.get_future().share()](const Job& job) {
        released.wait();
        job.throwIfCancelled();
        return [] {};
    };
    JobQueue& measuring = ui->window.learner().measuring();
    measuring.run(slowToStop);
    ui->window.files().jobs().run(slowToStop);
    ui->window.files().open({next});
    WindowDriver::until([&] { return ui->desk().project().path == next; });
    const QSignalSpy busy(&measuring, &JobQueue::busyChanged);
    release.set_value();
    ui->settle();
    EXPECT_TRUE(busy.contains(QVariantList{true})) << "appearance is measured";

    ui->press(u"Ctrl+T"_s);
    ui->type(u"feet"_s);
    ui->press(u"Return Ins"_s);
    ui->type(u"walk"_s);
    ui->press(u"Return"_s);
    WindowDriver::until([&] { return !ui->desk().tier()->annotation.alignment.steps.isEmpty(); });
}

TEST_F(Learning, AResultForAProjectThatWasLeftIsNotShownInTheNext) {
    openAligned();
    const QString next = path(u"next.warpline"_s);
    QFile::copy(projectPath(), next);
    std::promise<void> release;
    ui->window.files().jobs().run([released = release.get_future().share()](const Job&) {
        released.wait();
        return [] {};
    });
    ui->command(u"Accuracy by label"_s);
    bool isQueued = false;
    ui->desk().session()->synchronise([&] { isQueued = true; });
    WindowDriver::until([&] { return isQueued; });
    ui->window.files().open({next});
    WindowDriver::until([&] { return ui->desk().project().path == next; });
    release.set_value();
    ui->settle();
    EXPECT_EQ(QApplication::activeModalWidget(), nullptr);

    ui->command(u"Accuracy by label"_s);
    ui->settle();
    EXPECT_NE(QApplication::activeModalWidget(), nullptr);
}

} // namespace
} // namespace warpline
