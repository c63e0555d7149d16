#include "support/window_test.h"

#include "app/language.h"
#include "core/formats/export_folder.h"
#include "support/program.h"
#include "widgets/dialogs/export_dialog.h"
#include "widgets/dialogs/history_dialog.h"
#include "widgets/dialogs/import_dialog.h"
#include "widgets/panels/job_bar.h"

#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QAccessible>
#include <QComboBox>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QTranslator>
#include <QTreeWidget>

namespace warpline {
namespace {

class Window : public WindowTest {};

TEST_F(Window, AFolderIsDroppedAlignedFixedUndoneReopenedAndExported) {
    for (const auto& [name, pattern] : {std::pair{u"x"_s, "a30b50c20"}, {u"y"_s, "b20c60a30"}, {u"z"_s, "c40a20b40"}}) {
        writeFeatures(u"data/"_s + name, pattern);
    }
    write(u"data/stray.txt"_s, "stir");
    ui->drop(path(u"data"_s));
    EXPECT_EQ(ui->part<QTreeWidget>(u"Import"_s).topLevelItem(1)->text(2), u"3: do_bbb, do_ccc, do_aaa");
    EXPECT_THAT(ui->part<QPlainTextEdit>().toPlainText(), mentions("stray.txt", "no video"));
    ui->type(u"10"_s);
    ui->press(u"Return"_s);
    WindowDriver::until([&] { return ui->desk().tier() != nullptr && ui->desk().tier()->annotation.isAligned(); });
    ui->settle();
    EXPECT_NEAR(static_cast<double>(ui->frames(1).start.value()), 30, 5);

    ui->drag(ui->frames(1).start, Frame(20));
    ui->settle();
    ui->drag(ui->frames(2).start, Frame(90));
    restart();
    auto& recent = ui->part<QListWidget>();
    QTest::mouseClick(recent.viewport(), Qt::LeftButton, {}, recent.visualItemRect(recent.item(0)).center());
    WindowDriver::until([&] { return ui->desk().tier() != nullptr; });
    EXPECT_EQ(ui->step(2).start, Frame(90));
    ui->press(u"Ctrl+Z Ctrl+Z Ctrl+Shift+Z"_s);
    ui->settle();
    EXPECT_EQ(ui->step(1).start, Frame(20));
    EXPECT_FALSE(ui->step(2).start);

    ui->press(u"Ctrl+E Return"_s);
    ui->settle();
    EXPECT_THAT(ui->notice(), mentions("Exported 3 videos", "has not been reviewed"));
    EXPECT_THAT(read(u"data/data export/segments.csv"_s).toStdString(),
                testing::HasSubstr("x,actions,1,do_bbb,do,bbb,20,"));
}

TEST_F(Window, AnEarlierVersionIsRestoredAndThatCanBeUndone) {
    openAligned();
    ui->click(Frame(10));
    ui->press(u"Del Del Del Ctrl+Z Ctrl+H"_s);
    auto& list = ui->part<QTreeWidget>(u"History"_s);
    EXPECT_EQ(list.topLevelItem(0)->text(0), u"Undo: Delete step (do_ccc, v0)");
    list.setCurrentItem(list.topLevelItem(4));
    WindowDriver::clickButton(ui->part<HistoryDialog>(), u"Restore this version"_s);
    ui->settle();
    EXPECT_EQ(ui->transcript(), u"do_aaa, do_bbb, do_ccc, do_aaa");
    ui->press(u"Ctrl+Z"_s);
    EXPECT_EQ(ui->transcript(), u"do_ccc, do_aaa");
}

TEST_F(Window, UndoAndRedoSayWhatTheyDidEvenWhileEditsAreStillBeingRead) {
    openAligned();
    ui->click(Frame(10));
    ui->press(u"Del Del"_s);
    restart();
    ui->open(projectPath());
    QStringList notices;
    const QObject listener;
    QObject::connect(&ui->desk(), &Desk::noticed, &listener, [&](const QString& text) { notices << text; });
    ui->desk().undo();
    ui->desk().undo();
    ui->desk().redo();
    ui->settle();
    EXPECT_EQ(ui->transcript(), u"do_bbb, do_ccc, do_aaa");
    EXPECT_THAT(notices,
                testing::IsSupersetOf({u"Undone: Delete step (do_bbb, v0)"_s, u"Undone: Delete step (do_aaa, v0)"_s,
                                       u"Redone: Delete step (do_aaa, v0)"_s}));
    EXPECT_THAT(notices, testing::Not(testing::Contains(mentions("nothing"))));
    ui->press(u"Ctrl+Y Ctrl+Y"_s);
    ui->settle();
    EXPECT_THAT(notices, testing::Contains(u"There is nothing to redo."_s));
}

TEST_F(Window, EvenTheImportCanBeUndoneAndRedone) {
    openAligned();
    ui->press(u"Ctrl+Z"_s);
    ui->settle();
    EXPECT_EQ(ui->desk().video(), nullptr);
    ui->press(u"Space Return Ctrl+Y"_s);
    ui->settle();
    EXPECT_EQ(outline().size(), 4);
    EXPECT_TRUE(ui->desk().tier()->annotation.isAligned());
}

TEST_F(Window, ExportAsksBeforeReplacingAPersonsFile) {
    openAligned();
    write(u"p export/segments.csv"_s, "mine");
    ui->press(u"Ctrl+E Return"_s);
    EXPECT_THAT(ui->part<QMessageBox>().text(), mentions("segments.csv", "already exists"));
    EXPECT_EQ(read(u"p export/segments.csv"_s), "mine");
    WindowDriver::clickButton(ui->part<QMessageBox>(), u"Replace"_s);
    ui->settle();
    EXPECT_NE(read(u"p export/segments.csv"_s), "mine");
}

TEST_F(Window, EveryFormatIsExported) {
    openNumbered(30, "take cup\nstir");
    for (int index = 0; const ExportFormat& format : exportFormats()) {
        const QString folder = path(u"out/%1"_s.arg(format.name));
        ui->press(u"Ctrl+E"_s);
        ui->part<QComboBox>(u"Format"_s).setCurrentIndex(index++);
        ui->part<QLineEdit>(u"Folder"_s).setText(folder);
        ui->press(u"Return"_s);
        WindowDriver::until([&] { return ui->window.files().canLeaveAtOnce(); });
        EXPECT_THAT(exportedFilesIn(folder), testing::Not(testing::IsEmpty())) << folder.toStdString();
    }
}

TEST_F(Window, ItStaysOpenToSayThatTheLastEditCouldNotBeSaved) {
    openAligned();
    Database(projectPath(), false)
        .runScript("CREATE TRIGGER refusal BEFORE INSERT ON edits BEGIN SELECT RAISE(ABORT, 'no room'); END");
    ui->settle();
    ui->click(ui->frames(1).start);
    ui->press(u"Right Ctrl+Q"_s);
    EXPECT_THAT(ui->part<QMessageBox>().text(), mentions("no room"));
    ui->settle();
    EXPECT_TRUE(ui->window.isVisible());
    EXPECT_FALSE(ui->step(1).start);
}

TEST_F(Window, EveryCommandIsSafeOnATierWithNoSegments) {
    openAligned();
    ui->press(u"Ctrl+T"_s);
    ui->type(u"blank"_s);
    ui->press(u"Return A G T C I O P U S M N Return Del Tab Ctrl+Right Ctrl+L Ctrl+Up Ctrl+Return F3 1"_s);
    ui->settle();
    EXPECT_EQ(ui->desk().session()->history().entries().size(), 2);
}

TEST_F(Window, AMovedVideoIsMarkedAndFoundAgain) {
    openNumbered(50);
    restart();
    QDir().mkpath(path(u"elsewhere"_s));
    QFile::rename(path(u"film.mp4"_s), path(u"elsewhere/renamed.mp4"_s));
    fixtures::numberedVideo(path(u"elsewhere/film.mp4"_s), 20);
    ui->open(projectPath());
    EXPECT_THAT(ui->part<QListView>(u"Videos"_s).model()->index(0, 0).data(Qt::AccessibleDescriptionRole).toString(),
                mentions("missing"));
    ui->command(u"find moved"_s);
    ui->type(path(u"elsewhere"_s));
    ui->press(u"Return"_s);
    EXPECT_EQ(shownNumber(), 0);
    ui->settle();
    EXPECT_EQ(project().videos.size(), 1);
    EXPECT_EQ(project().videos[0].video.mediaPath, u"elsewhere/renamed.mp4");
}

TEST_F(Window, APictureShowsBeforeIndexingWhichCanBeCancelled) {
    fixtures::numberedVideo(path(u"short.avi"_s), 1000, u"-c:v mpeg4"_s);
    fixtures::ffmpeg(u"-stream_loop 999 -i "_s + path(u"short.avi"_s), u"-c copy"_s, path(u"long.avi"_s));
    QImage poster;
    QObject::connect(&ui->window.files(), &ProjectFiles::importStarted,
                     [&](const QImage& picture) { poster = picture; });
    ui->drop(path(u"long.avi"_s));
    WindowDriver::clickButton(ui->part<ImportDialog>(), u"Import and align"_s);
    WindowDriver::until([&] { return !poster.isNull(); });
    WindowDriver::clickButton(ui->part<JobBar>(), u"Cancel"_s);
    ui->settle();
    EXPECT_THAT(ui->notice(), mentions("Cancelled"));
    EXPECT_EQ(ui->desk().session(), nullptr);
}

TEST_F(Window, ARateIsAskedForUntilItIsOneAndMayBeAFraction) {
    import({write(u"tea.npy"_s, fixtures::npy(fixtures::featuresOf(fixtures::runs("a400"))))});
    ui->open(projectPath());
    ui->drop(write(u"tasks.json"_s, R"([{"data": {"video": "tea.mp4"}, "annotations": [{"result": [
        {"type": "timelinelabels", "value": {"ranges": [{"start": 21, "end": 40}], "timelinelabels": ["stir"]}}]}]}])"));
    for (const QString& answer : {u"fast"_s, u"40/2"_s}) {
        ui->part<QInputDialog>();
        ui->type(answer);
        ui->press(u"Return"_s);
    }
    ui->settle();
    EXPECT_EQ(ui->frames(0), framesFrom(10, 20));
}

TEST_F(Window, TimedAnnotationsAreTakenAsExactAsRoughOrOnlyForTheirOrder) {
    makeAlignedProject();
    write(u"new.npy"_s, fixtures::npy(fixtures::featuresOf(fixtures::runs("b90a50"))));
    importAll();
    ui->open(projectPath());
    const QString file =
        write(u"new.srt"_s, "1\n00:00:00,000 --> 00:00:08,000\ndo_bbb\n\n2\n00:00:08,000 --> 00:00:14,000\ndo_aaa\n");
    const auto secondStepAs = [&](const QString& choice) {
        ui->command(u"Add timed annotations"_s);
        ui->type(file);
        ui->press(u"Return"_s);
        ui->part<Picker>();
        ui->type(choice);
        ui->press(u"Return"_s);
        ui->settle();
        const Step step = ui->step(1);
        const auto start = static_cast<double>(ui->frames(1).start.value());
        ui->press(u"Ctrl+Z"_s);
        ui->settle();
        return std::tuple(step.isConfirmed(), step.hint.has_value(), start);
    };
    EXPECT_THAT(secondStepAs(u"Exact"_s), testing::FieldsAre(true, false, 80));
    EXPECT_THAT(secondStepAs(u"Rough"_s),
                testing::FieldsAre(false, true, testing::AllOf(testing::Gt(80), testing::Le(90))));
    EXPECT_THAT(secondStepAs(u"Not needed"_s), testing::FieldsAre(false, false, testing::DoubleNear(90, 5)));
}

TEST_F(Window, WhatIsNoProjectGivesAMessage) {
    ui->window.files().open({write(u"notes.warpline"_s, QByteArray("text ").repeated(99))});
    EXPECT_THAT(ui->part<QMessageBox>().text(), mentions("notes.warpline", "not a Warpline project"));
}

TEST_F(Window, ACommandsPinsAppearAndAreKept) {
    openAligned();
    ui->drag(ui->frames(1).start, Frame(20));
    ui->settle();
    EXPECT_EQ(
        runProgram({u"pin"_s, projectPath(), write(u"pins.csv"_s, "video,step,edge,frame\nv0,3,start,111")}).status, 0);
    WindowDriver::until([&] { return ui->step(3).start == Frame(111); });
    ui->drag(ui->frames(2).start, Frame(70));
    ui->settle();
    EXPECT_THAT(firstTier().steps, testing::ElementsAre(testing::_, testing::Field(&Step::start, Frame(20)),
                                                        testing::Field(&Step::start, Frame(70)),
                                                        testing::Field(&Step::start, Frame(111))));
}

TEST_F(Window, KeysThemeAndLayoutAreRemembered) {
    openAligned();
    ui->press(u"Ctrl+Shift+D F1"_s);
    auto& sheet = ui->part<QTreeWidget>(u"Keyboard shortcuts"_s);
    sheet.setCurrentItem(sheet.findItems(u"Last frame"_s, Qt::MatchExactly).at(0));
    sheet.setFocus();
    ui->press(u"Return S Esc"_s);
    ui->window.resize(790, 590);
    ui->window.close();
    EXPECT_EQ(MainWindow().size(), ui->window.size());
    restart();

    ui->open(projectPath());
    ui->press(u"S"_s);
    EXPECT_EQ(ui->desk().playback().position(), Frame(139));
    EXPECT_LT(ui->window.palette().window().color().lightness(), 100);
}

TEST_F(Window, NoTwoCommandsShareAKey) {
    QStringList keys;
    for (const QAction* action : ui->window.findChildren<QAction*>()) {
        for (const QKeySequence& key : action->shortcuts()) {
            EXPECT_FALSE(key.toString().isEmpty() || keys.contains(key.toString())) << action->text().toStdString();
            keys << key.toString();
        }
    }
    EXPECT_GT(keys.size(), 50);
}

TEST_F(Window, ListModelsKeepTheirContract) {
    openAligned();
    ui->press(u"Ins Esc"_s);
    const auto mode = QAbstractItemModelTester::FailureReportingMode::Fatal;
    const QAbstractItemModelTester videos(ui->part<QListView>(u"Videos"_s).model(), mode);
    const QAbstractItemModelTester steps(ui->part<QListView>(u"Steps"_s).model(), mode);
    for (const QString& keys : {u"Tab Del"_s, u"Ctrl+Z"_s, u"PgDown"_s, u"Ctrl+Z"_s, u"Ctrl+Y"_s}) {
        ui->press(keys);
        ui->settle();
    }
    EXPECT_EQ(steps.model()->rowCount(), 4);
}

class Bracketing : public QTranslator {
public:
    bool isEmpty() const override { return false; }
    QString translate(const char* /*context*/, const char* text, const char* /*comment*/,
                      int /*count*/) const override {
        return QByteArrayView(text).startsWith("QT_LAYOUT") ? QString() : u"«%1»"_s.arg(QString::fromUtf8(text));
    }
};

void expectTranslatedAndNamed(const QWidget& top) {
    const auto expectTranslated = [](const QString& text) {
        EXPECT_TRUE(text.isEmpty() || text.contains(u'«')) << text.toStdString();
    };
    for (const QAction* action : top.findChildren<QAction*>()) {
        // Each language is named in its own words.
        if (!offeredLanguages().contains(action->objectName().remove(u"language-"_s))) {
            expectTranslated(action->text());
        }
    }
    for (const QWidget* widget : top.findChildren<QWidget*>()) {
        expectTranslated(widget->accessibleName());
        if (widget->inherits("QLabel") || widget->inherits("QAbstractButton")) {
            expectTranslated(widget->property("text").toString());
        }
        const bool isControl = widget->inherits("QLineEdit") || widget->inherits("QComboBox") ||
                               widget->inherits("QAbstractButton") || widget->inherits("QTreeView") ||
                               widget->inherits("QListView");
        if (isControl && widget->isVisible()) {
            EXPECT_FALSE(widget->accessibleName().isEmpty() && widget->property("text").toString().isEmpty())
                << widget->metaObject()->className();
        }
    }
}

TEST_F(Window, EveryStringIsTranslatableAndEveryControlHasAName) {
    Bracketing translator;
    QApplication::installTranslator(&translator);
    restart();
    openAligned();
    for (const char* id : {"skip", "labels", "history", "export", "keys", "palette", "type-step"}) {
        ui->window.findChild<QAction*>(QLatin1StringView(id))->trigger();
        ui->settle();
        expectTranslatedAndNamed(ui->window);
        if (QWidget* dialog = QApplication::activeModalWidget()) {
            dialog->close();
        }
    }
}

} // namespace
} // namespace warpline
