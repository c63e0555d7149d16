#include "app/window/analysis_page.h"
#include "support/window_test.h"
#include "widgets/analysis/label_chart.h"
#include "widgets/analysis/loss_plot.h"
#include "widgets/dialogs/splits_dialog.h"
#include "widgets/timeline/heatmap.h"
#include "widgets/timeline/timeline.h"

#include <QListWidget>
#include <QRegularExpression>
#include <QTabWidget>
#include <QTreeWidget>

namespace warpline {
namespace {

class Analysing : public WindowTest {
protected:
    /// Clicks the shape whose caption starts so, and gives the list of the segments behind it.
    QListWidget& clickShape(int tab, const QString& caption) {
        ui->part<QTabWidget>(u"Charts"_s).setCurrentIndex(tab);
        auto& chart = ui->part<LabelChart>();
        QPointF middle;
        WindowDriver::until([&] {
            for (const LabelChart::Shape& shape : chart.shapes()) {
                middle = shape.caption.startsWith(caption) ? shape.path.pointAtPercent(0.25) : middle;
                middle = shape.caption.startsWith(caption) && !caption.contains(u'→')
                             ? shape.path.boundingRect().center()
                             : middle;
            }
            return !middle.isNull();
        });
        QTest::mouseClick(&chart, Qt::LeftButton, {}, middle.toPoint());
        return ui->part<QListWidget>(u"Segments"_s);
    }

    QString savedPlot(const QString& plot, const QString& file) {
        ui->command(u"Save a plot"_s);
        ui->type(plot);
        ui->press(u"Return Ctrl+A"_s);
        ui->type(path(file));
        ui->press(u"Return"_s);
        WindowDriver::until([&] { return QFile::exists(path(file)); });
        return QString::fromUtf8(read(file));
    }
};

TEST_F(Analysing, TrainingDrawsItsCurvesWhileAnnotatingGoesOn) {
    openAligned();
    qsizetype reports = 0;
    QObject::connect(&ui->window.coach(), &Coach::trained, &ui->window,
                     [&](const auto& losses) { reports += losses && !losses->empty() ? 1 : 0; });
    ui->press(u"F6"_s);
    WindowDriver::until([&] { return reports > 0; });
    ui->drag(ui->frames(1).end, Frame(70));
    EXPECT_EQ(ui->step(1).end, Frame(70));
    ui->settle();
    EXPECT_EQ(reports, d3tw::Recipe().epochs);
    EXPECT_EQ(firstTier().steps[1].end, Frame(70));

    ui->press(u"Alt+3"_s);
    const auto& versions = ui->part<QTreeWidget>(u"Versions"_s);
    WindowDriver::until([&] { return versions.topLevelItemCount() == 2; });
    EXPECT_EQ(ui->part<LossPlot>().points(), d3tw::Recipe().epochs);
    EXPECT_EQ(versions.topLevelItem(0)->text(8), u"in use");
    ui->part<QTreeWidget>(u"Versions"_s).setCurrentItem(versions.topLevelItem(1));
    WindowDriver::clickButton(ui->part<AnalysisPage>(), u"Use this one"_s);
    WindowDriver::until([&] { return versions.topLevelItem(1)->text(8) == u"in use"; });
    EXPECT_EQ(versions.topLevelItem(0)->text(8), u"");
}

TEST_F(Analysing, AClickOnAnyChartLeadsToTheSegmentsBehindIt) {
    openAligned();
    ui->drag(ui->frames(1).end, Frame(60));
    ui->press(u"Ctrl+Return Alt+3"_s);
    ui->press(u"Del"_s);
    EXPECT_EQ(ui->transcript(), u"do_aaa, do_bbb, do_ccc, do_aaa") << "keys leave the hidden video alone";
    EXPECT_THAT(clickShape(0, u"do_ccc taken for do_bbb"_s).item(0)->text(), mentions("v0 at 0:06"));
    EXPECT_THAT(clickShape(1, u"do_ccc missed"_s).item(0)->text(), mentions("v0 at 0:06"));
    EXPECT_EQ(clickShape(3, u"do_bbb → do_ccc: 3"_s).count(), 3);
    const QListWidget& longest = clickShape(2, u"do_ccc, 5 s to"_s);
    ASSERT_EQ(longest.count(), 1);
    QTest::mouseClick(longest.viewport(), Qt::LeftButton, {}, longest.visualItemRect(longest.item(0)).center());
    EXPECT_FALSE(longest.isVisible());
    EXPECT_EQ(ui->desk().video()->video.name, u"v1");
    EXPECT_EQ(ui->desk().targetStep(), StepIndex(1));
}

TEST_F(Analysing, EachPlotIsSavedWithItsTextAsText) {
    openAligned();
    EXPECT_THAT(savedPlot(u"Timeline"_s, u"timeline.svg"_s), mentions(">do_bbb<", ">actions<"));
    EXPECT_THAT(savedPlot(u"heatmap"_s, u"heatmap.svg"_s), mentions(">do_bbb<", ">chance<"));
    savedPlot(u"Timeline"_s, u"timeline.png"_s);
    EXPECT_EQ(QImage(path(u"timeline.png"_s)).size(), ui->part<Timeline>().size() * 2);

    ui->press(u"Ctrl+Return Alt+3"_s);
    auto& charts = ui->part<QTabWidget>(u"Charts"_s);
    for (int tab = 0; tab < charts.count(); ++tab) {
        charts.setCurrentIndex(tab);
        WindowDriver::until([&] { return !ui->part<LabelChart>().shapes().isEmpty(); });
        EXPECT_THAT(savedPlot(charts.tabText(tab), u"%1.svg"_s.arg(tab)), mentions(">do_bbb<")) << tab;
    }
    EXPECT_TRUE(savedPlot(u"curves"_s, u"curves.pdf"_s).startsWith(u"%PDF"));
}

TEST_F(Analysing, AZoomedHeatmapKeepsItsPathInsideTheSavedPlot) {
    openAligned();
    ui->desk().axis().show(Seconds(4), Seconds(5));
    ui->settle();
    const QString svg = savedPlot(u"heatmap"_s, u"heatmap.svg"_s);
    QList<double> across;
    for (const auto& line : QRegularExpression(uR"(<polyline[^>]* points="([^"]*))"_s).globalMatch(svg)) {
        for (const QString& point : line.captured(1).split(u' ', Qt::SkipEmptyParts)) {
            across << point.section(u',', 0, 0).toDouble();
        }
    }
    ASSERT_FALSE(across.isEmpty());
    EXPECT_NEAR(std::ranges::min(across), TimeScale::kLeftGutter, 1);
    EXPECT_NEAR(std::ranges::max(across), ui->part<Heatmap>().width() - TimeScale::kRightGutter, 1);
}

TEST_F(Analysing, ASuggestedTranscriptIsEditedAndUndoneLikeAnyOther) {
    writeFeatures(u"a"_s, "b40c40a40");
    QFile::remove(path(u"a.txt"_s));
    openAligned();
    ui->command(u"Suggest transcripts"_s);
    ui->settle();
    EXPECT_EQ(ui->transcript(), u"do_bbb, do_ccc, do_aaa");
    ui->drag(ui->frames(0).end, Frame(30));
    ui->settle();
    EXPECT_FALSE(firstTier().isSuggested());
    ui->press(u"Ctrl+Z"_s);
    ui->settle();
    EXPECT_TRUE(firstTier().isSuggested());
    ui->press(u"Ctrl+Z"_s);
    ui->settle();
    EXPECT_EQ(ui->transcript(), u"");
}

TEST_F(Analysing, TestVideosAreTickedInADialog) {
    openAligned();
    ui->command(u"Subjects and test videos"_s);
    ui->part<SplitsDialog>().findChild<QTreeWidget*>()->topLevelItem(2)->setCheckState(2, Qt::Checked);
    WindowDriver::clickButton(ui->part<SplitsDialog>(), u"Guess subjects from names"_s);
    ui->settle();
    EXPECT_TRUE(project().videos[2].video.isTest);
    EXPECT_EQ(project().videos[2].video.subject, u"v2");
}

} // namespace
} // namespace warpline
