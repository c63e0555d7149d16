#include "support/recognition_fixtures.h"
#include "support/window_test.h"
#include "widgets/knowledge/graph_view.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QTabBar>
#include <QTableView>
#include <QTreeWidget>

namespace warpline {
namespace {

/// Stills of shapes, and a video of "paint square" and "draw circle" whose first step is mislabelled.
class Recognising : public WindowTest {
protected:
    void SetUp() override {
        if (const QString obstacle = fixtures::useRecognitionModels(); !obstacle.isEmpty()) {
            GTEST_SKIP() << obstacle.toStdString();
        }
        fixtures::writeShapes(path(u"shapes"_s), 0, 4);
        fixtures::shapeVideo(path(u"film.mp4"_s), {u"paint square"_s, u"draw circle"_s});
        write(u"film.txt"_s, "draw_star\ndraw_circle");
        importAll();
        changeSteps([](QList<Step>& steps) {
            steps[0].start = Frame(0);
            steps[1].start = Frame(10);
            steps[1].end = Frame(20);
        });
        align();
        ui->open(projectPath());
    }

    void find(const QString& word) {
        ui->press(u"Alt+2"_s);
        ui->part<GraphView>();
        ui->part<QLineEdit>(u"Find a word"_s).setText(word);
        ASSERT_EQ(ui->part<QLabel>(u"Word"_s).text(), word);
    }

    void awaitLinks(const QString& text, qsizetype count) {
        WindowDriver::until(
            [&] { return ui->part<QListWidget>(u"Links"_s).findItems(text, Qt::MatchContains).size() == count; });
    }
};

TEST_F(Recognising, OneKeyAcceptsWhatTheRetrainedRecogniserSees) {
    ui->press(u"Shift+F6"_s);
    ui->settle();
    EXPECT_THAT(ui->notice(), mentions("Version 1 is in use"));
    ui->click(Frame(4));
    ui->press(u"Y"_s);
    const auto& list = ui->part<QTreeWidget>(u"Suggestions"_s);
    WindowDriver::until([&] { return list.topLevelItemCount() > 0; });
    EXPECT_EQ(ui->transcript(), u"draw_star, draw_circle"_s) << "the first press only shows the panel";
    EXPECT_EQ(list.findItems(u"star◇"_s, Qt::MatchContains).size(), 2);
    ui->press(u"Y"_s);
    EXPECT_EQ(ui->transcript(), u"paint_square, draw_circle"_s);
    EXPECT_EQ(ui->step(0).start, Frame(0));
    ui->press(u"Ctrl+Z"_s);
    EXPECT_EQ(ui->desk().project().labels.size(), 2);
}

TEST_F(Recognising, TheLargeModelIsNotDownloadedUnaskedAndAFailureIsShown) {
    qputenv("XDG_CACHE_HOME", path(u"empty"_s).toUtf8());
    ui->click(Frame(4));
    ui->press(u"Y"_s);
    const auto& note = ui->part<QLabel>(u"About the suggestions"_s);
    WindowDriver::clickButton(*note.parentWidget(), u"Download it (0.9 GB)"_s);
    WindowDriver::until([&] { return note.text().contains(u"HF_HUB_OFFLINE"); });
    ui->press(u"Y Alt+2"_s);
    WindowDriver::until([&] { return ui->part<QLabel>(u"About the words"_s).text().contains(u"MiniLM"); });
    EXPECT_EQ(ui->transcript(), u"draw_star, draw_circle"_s);
}

TEST_F(Recognising, TheGraphShowsExamplesAndLendersAndItsEditsAreStoredAndUndone) {
    find(u"square"_s);
    EXPECT_FALSE(ui->part<QLabel>(u"Example"_s).pixmap().isNull());
    find(u"star"_s);
    EXPECT_EQ(ui->part<QListWidget>(u"Borrows from"_s).count(), 3);
    WindowDriver::clickButton(ui->window, u"Link to…"_s);
    ui->type(u"triangle"_s);
    ui->press(u"Return"_s);
    awaitLinks(u"triangle"_s, 1);
    auto& senses = ui->part<QComboBox>(u"Sense"_s);
    QTest::keyClick(&senses, Qt::Key_End);
    awaitLinks({}, 1);
    ui->settle();
    EXPECT_EQ(project().facts.size(), 2);
    ui->part<GraphView>().setFocus();
    ui->press(u"Ctrl+Z Ctrl+Z"_s);
    awaitLinks(u"triangle"_s, 0);
    ui->settle();
    EXPECT_THAT(project().facts, testing::IsEmpty());
}

TEST_F(Recognising, TheGraphPansAndZoomsAboutTheCursor) {
    find(u"circle"_s);
    auto& graph = ui->part<GraphView>();
    const dark::Node circle = graph.chosen().value_or(dark::Node());
    const QPointF before = graph.boxOf(circle).center();
    const double width = graph.boxOf(circle).width();
    QWheelEvent wheel(before, before, {}, {0, 240}, {}, {}, Qt::NoScrollPhase, false);
    QApplication::sendEvent(&graph, &wheel);
    EXPECT_GT(graph.boxOf(circle).width(), 1.3 * width);
    QTest::keyClick(&graph, Qt::Key_2);
    EXPECT_EQ(ui->transcript(), u"draw_star, draw_circle"_s) << "a label's key must not reach the hidden video";
    QTest::keyClick(&graph, Qt::Key_Left);
    EXPECT_LT((graph.boxOf(circle).center() - before - QPointF(60, 0)).manhattanLength(), 0.01);
}

TEST_F(Recognising, APairCalledImpossibleShowsInCheckUntilItIsAllowed) {
    find(u"star"_s);
    ui->part<QTabBar>(u"Views"_s).setCurrentIndex(2);
    ui->part<QLineEdit>(u"Find a word"_s).setText(u"draw star"_s);
    auto& table = ui->part<QTableView>(u"Affordances"_s);
    table.setFocus();
    ui->press(u"N"_s);
    EXPECT_EQ(table.currentIndex().data().toString(), u"no"_s);
    ui->press(u"Alt+1"_s);
    ui->settle();
    const QList<Suspicion> found = ui->window.learner().suspicions();
    ASSERT_FALSE(found.isEmpty());
    EXPECT_EQ(describe(found.first(), project()), u"“draw_star” seems to make no sense"_s);
    ui->desk().edit([&] { return remedyFor(found.first(), project()); });
    ui->settle();
    EXPECT_EQ(std::ranges::count(ui->window.learner().suspicions(), Suspicion::Kind::Implausible, &Suspicion::kind), 0);
}

} // namespace
} // namespace warpline
