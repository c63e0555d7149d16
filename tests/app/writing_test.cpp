#include "support/window_test.h"
#include "widgets/dialogs/labels_dialog.h"
#include "widgets/timeline/timeline.h"

#include <QClipboard>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QTreeWidget>

namespace warpline {
namespace {

class Writing : public WindowTest {
protected:
    void enter(const QString& text) {
        ui->type(text);
        ui->press(u"Return"_s);
    }

    void startEditing(int row, int column) {
        auto& table = ui->part<QTreeWidget>(u"Labels"_s);
        table.setCurrentItem(table.topLevelItem(row), column);
        table.setFocus();
        ui->press(u"F2"_s);
    }

    void editCell(int row, int column, const QString& text) {
        startEditing(row, column);
        enter(text);
        ui->settle();
    }
};

TEST_F(Writing, StepsAreTypedCompletedReorderedAndKeepTheirPins) {
    openAligned();
    ui->click(Frame(55));
    ui->press(u"P Ins"_s);
    enter(u"Pour milk?"_s);
    ui->type(u"cc"_s);
    ui->press(u"Down Return Esc"_s);
    EXPECT_EQ(ui->transcript(), u"do_aaa, do_bbb, Pour milk?, do_ccc, do_ccc, do_aaa");

    ui->press(u"Ctrl+Up Ctrl+Up ?"_s);
    ui->settle();
    EXPECT_EQ(ui->transcript(), u"do_aaa, do_ccc?, do_bbb, Pour milk?, do_ccc, do_aaa");
    EXPECT_EQ(firstTier().steps[2].firstInside, Frame(55));
    EXPECT_TRUE(firstTier().isAligned());

    ui->part<QListView>(u"Steps"_s).model()->moveRow({}, 1, {}, 6);
    EXPECT_EQ(ui->transcript(), u"do_aaa, do_bbb, Pour milk?, do_ccc, do_aaa, do_ccc?");
}

TEST_F(Writing, AListIsPastedOrCopiedOntoItsOwnTierAndAligned) {
    openAligned();
    ui->press(u"Ctrl+T"_s);
    enter(u"left hand"_s);
    QApplication::clipboard()->setText(u"1. Hold the cup\n2. rest"_s);
    ui->press(u"Ctrl+V"_s);
    ui->command(u"copy steps"_s);
    enter(u"v1"_s);
    EXPECT_EQ(ui->transcript(), u"Hold the cup, rest, do_bbb, do_ccc, do_aaa");
    WindowDriver::until([&] { return isPlaced(ui->desk().tier()->annotation); });
    ui->press(u"Up"_s);
    EXPECT_EQ(ui->transcript(), u"do_aaa, do_bbb, do_ccc, do_aaa");
}

TEST_F(Writing, KeysWriteStepsWithHintsOfWhereTheyAre) {
    makeAlignedProject();
    write(u"new.npy"_s, fixtures::npy(fixtures::featuresOf(fixtures::runs("b90a20c30"))));
    importAll();
    ui->open(projectPath());
    ui->press(u"Ctrl+2"_s);
    for (const auto& [frame, key] : {std::pair{3, u"2"_s}, {114, u"3"_s}, {95, u"1"_s}}) {
        ui->desk().seek(Frame(frame));
        ui->press(key);
    }
    ui->settle();
    EXPECT_EQ(ui->transcript(), u"do_bbb, do_aaa, do_ccc");
    EXPECT_EQ(ui->step(1).hint, Frame(95));
    EXPECT_FALSE(ui->step(1).hasPins());
    EXPECT_NEAR(static_cast<double>(ui->frames(1).start.value()), 90, 5);
}

TEST_F(Writing, CodingByHandNeedsNoTranscriptOrModel) {
    openNumbered(300);
    ui->press(u"Ctrl+B"_s);
    for (const QString& name : {u"walk"_s, u"sit"_s, u"bark"_s}) {
        WindowDriver::clickButton(ui->part<LabelsDialog>(), u"Add…"_s);
        enter(name);
    }
    editCell(1, 3, u"s"_s);
    ui->part<QTreeWidget>(u"Labels"_s).topLevelItem(2)->setCheckState(4, Qt::Checked);
    ui->press(u"Esc Ctrl+3"_s);
    for (const auto& [frame, key] : {std::pair{100, u"1"_s},
                                     {120, u"3"_s},
                                     {150, u"S"_s},
                                     {200, u"S"_s},
                                     {20, u"S"_s},
                                     {110, u"S"_s},
                                     {160, u"1"_s}}) {
        ui->desk().seek(Frame(frame));
        ui->press(key);
    }
    EXPECT_THAT(ui->notice(), mentions("contradicts", "sit"));
    ui->settle();
    EXPECT_EQ(ui->transcript(), u"sit, walk, sit");
    EXPECT_THAT((std::array{ui->frames(0), ui->frames(1), ui->frames(2)}),
                testing::ElementsAre(framesFrom(20, 100), framesFrom(100, 150), framesFrom(150, 200)));
    EXPECT_EQ(reviewedFrames(firstTier(), Frame(300)), 180) << "time that was not coded is no confirmed gap";

    ui->press(u"Ctrl+Return Ctrl+E Return"_s);
    ui->settle();
    EXPECT_THAT(ui->notice(), mentions("has reviewed all"));
    EXPECT_TRUE(read(u"p export/marks.csv"_s).endsWith("film,actions,event,bark,bark,,,120,4.800000\n"));
}

TEST_F(Writing, LabelsAreRenamedAndMergedAcrossTheProject) {
    openAligned();
    ui->press(u"Ctrl+B"_s);
    editCell(0, 0, u"<b>Take</b> the cup"_s);
    EXPECT_EQ(project().labels[0].noun, u"cup");
    editCell(1, 0, u"DO CCC"_s);
    EXPECT_EQ(outline().at(1), u"v1: do_ccc, do_ccc, <b>Take</b> the cup");
    EXPECT_EQ(project().labels.size(), 2);
    ui->press(u"Esc Ctrl+Z"_s);
    ui->settle();
    EXPECT_EQ(outline().at(1), u"v1: do_bbb, do_ccc, <b>Take</b> the cup");
}

TEST_F(Writing, ANameThatIsBeingTypedOutlastsNewsFromTheBackground) {
    openAligned();
    ui->press(u"Ctrl+B"_s);
    startEditing(0, 0);
    ui->type(u"take "_s);
    ui->desk().say(u"Aligned."_s);
    enter(u"cup"_s);
    ui->settle();
    EXPECT_EQ(project().labels[0].name, u"take cup");
}

TEST_F(Writing, ALabelGetsTheKeyOfAHiddenSuggestionAndIsToldOfAnyOtherCommand) {
    openAligned();
    ui->press(u"Ctrl+B"_s);
    editCell(1, 3, u"s"_s);
    EXPECT_THAT(ui->part<QLabel>(u"Problems"_s).text(), mentions("S stays with", "Split"));
    editCell(1, 3, u"y"_s);
    EXPECT_EQ(ui->part<QLabel>(u"Problems"_s).text(), u"");
    ui->press(u"Esc"_s);
    ui->click(Frame(10));
    ui->press(u"Y"_s);
    EXPECT_EQ(ui->transcript(), u"do_bbb, do_bbb, do_ccc, do_aaa");
    ui->press(u"Ctrl+Z Shift+Y Y"_s);
    EXPECT_EQ(ui->transcript(), u"do_aaa, do_bbb, do_ccc, do_aaa") << "with the suggestions showing, Y is theirs";
}

TEST_F(Writing, SearchVisitsEveryOccurrenceAndEveryNote) {
    openAligned();
    ui->press(u"Ctrl+F"_s);
    enter(u"ccc"_s);
    QStringList visited;
    for (int stop = 0; stop < 6; ++stop) {
        visited << ui->desk().video()->video.name + u':' + QString::number(ui->desk().targetStep().value());
        ui->press(u"F3"_s);
    }
    EXPECT_EQ(visited.join(u' '), u"v0:2 v1:1 v2:0 v2:3 v3:1 v0:2");

    ui->press(u"End Shift+N"_s);
    enter(u"hand is hidden"_s);
    ui->press(u"PgUp Alt+3 Ctrl+Shift+F"_s);
    EXPECT_TRUE(ui->window.findChild<Timeline*>()->isVisible());
    EXPECT_EQ(ui->notice(), u"1 of 1: hand is hidden");
    EXPECT_EQ(ui->desk().playback().position(), Frame(109));
}

} // namespace
} // namespace warpline
