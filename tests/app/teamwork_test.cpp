#include "core/editing/project_edits.h"
#include "core/use_cases/teamwork.h"
#include "support/program.h"
#include "support/window_test.h"
#include "widgets/analysis/loss_plot.h"

#include <QLabel>
#include <QListView>
#include <QTabBar>
#include <QTabWidget>

namespace warpline {
namespace {

using testing::ElementsAre;

class Teamwork : public WindowTest {
protected:
    void SetUp() override { makeAlignedProject(); }

    /// Pins the start of a video's second step, as this annotator.
    static void pin(const QString& file, const char* annotator, qsizetype video, int frame) {
        qputenv("WARPLINE_ANNOTATOR", annotator);
        Store store(file);
        const Annotation annotation = store.snapshot().videos.at(video).tiers.at(0);
        QList<Step> steps = annotation.steps;
        steps[0].start = Frame(0);
        steps[0].end = steps[1].start = Frame(frame);
        Edit edit(u"Pin"_s);
        edit.isByHand = true;
        setSteps(edit, annotation, steps);
        store.history().commit(edit);
        qunsetenv("WARPLINE_ANNOTATOR");
    }

    /// In "v0" and "v1", this project has frame 20, Ann's copy 25 and Bob's 28.
    void makeCopies() const {
        QFile::copy(projectPath(), ann);
        QFile::copy(projectPath(), bob);
        for (const qsizetype video : {0, 1}) {
            pin(projectPath(), "Me", video, 20);
            pin(ann, "Ann", video, 25);
            pin(bob, "Bob", video, 28);
        }
    }

    QList<Frame> pinned() const {
        const Project now = project();
        return {now.videos[0].tiers[0].steps[1].start.value_or(Frame()),
                now.videos[1].tiers[0].steps[1].start.value_or(Frame())};
    }

    QString ann = path(u"ann.warpline"_s);
    QString bob = path(u"bob.warpline"_s);
};

TEST_F(Teamwork, TheConflictsWithOnePersonAreDecidedApart) {
    makeCopies();
    runProgram({u"merge"_s, projectPath(), ann, bob});
    EXPECT_THAT(runProgram({u"decide"_s, projectPath(), u"--take"_s, u"theirs"_s}).errors, mentions("one person's"));
    EXPECT_THAT(runProgram({u"decide"_s, projectPath(), u"--take"_s, u"theirs"_s, u"--from"_s, u"Bo"_s}).errors,
                mentions("no conflict with \"Bo\""));
    EXPECT_EQ(runProgram({u"decide"_s, projectPath(), u"--take"_s, u"theirs"_s, u"--from"_s, u"Bob"_s}).status, 0);
    EXPECT_THAT(pinned(), ElementsAre(Frame(28), Frame(28)));
    const auto withAnn = testing::Field(&Dispute::annotator, u"Ann"_s);
    EXPECT_THAT(project().disputes, ElementsAre(withAnn, withAnn));
}

TEST_F(Teamwork, TheReportTakesInCopiesThatAreNotMerged) {
    makeCopies();
    EXPECT_EQ(runProgram({u"report"_s, projectPath(), u"--with"_s, ann, bob}).status, 0);
    EXPECT_THAT(QString::fromUtf8(read(u"p.html"_s)), mentions("Me · Ann", "Me · Bob"));
    EXPECT_THAT(project().disputes, testing::IsEmpty());
}

TEST_F(Teamwork, TwoTiersOfOneProjectAreCompared) {
    pin(projectPath(), "Me", 0, 20);
    Store(projectPath()).history().commit(addTier(project().videos[0], u"second"_s));
    runProgram({u"import"_s, projectPath(), path(u"v0.txt"_s), u"--tier"_s, u"second"_s});
    runProgram({u"pin"_s, projectPath(), write(u"pins.csv"_s, "video,step,edge,frame\nv0,0,start,0\nv0,0,end,30"),
                u"--tier"_s, u"second"_s});
    const QJsonDocument result =
        runProgram({u"agree"_s, projectPath(), u"--with-tier"_s, u"second"_s, u"--json"_s}).json();
    EXPECT_EQ(result[u"pairs"][0][u"first"].toString(), u"actions");
    EXPECT_EQ(result[u"pairs"][0][u"second"].toString(), u"second");
    EXPECT_NEAR(result[u"assisted"][u"offset_mean_signed"].toDouble(), 0.5, 1e-9);
}

TEST_F(Teamwork, ABlindCopyCanBeWithoutTranscripts) {
    EXPECT_EQ(runProgram({u"blind"_s, projectPath(), ann, u"--no-transcripts"_s}).status, 0);
    const Project blind = Store(ann).snapshot();
    EXPECT_EQ(blind.labels, project().labels);
    EXPECT_EQ(blind.videos.size(), 4);
    EXPECT_TRUE(
        std::ranges::all_of(blind.videos, [](const AnnotatedVideo& each) { return each.tiers.at(0).steps.isEmpty(); }));
}

TEST_F(Teamwork, ABlindCopyNeitherAsksForAligningNorOffersIt) {
    runProgram({u"blind"_s, projectPath(), ann});
    EXPECT_EQ(runProgram({u"queue"_s, ann}).errors, u"");
    EXPECT_EQ(runProgram({u"queue"_s, ann, u"--json"_s}).json()[1][u"step"].toInt(), 1);
    const auto offersAligning = [this] { return ui->window.findChild<QAction*>(u"align"_s)->isEnabled(); };
    ui->open(ann);
    EXPECT_EQ(ui->part<QListView>(u"Videos"_s).model()->index(0, 0).data(Qt::AccessibleDescriptionRole).toString(),
              u"0:14 · 0% confirmed");
    EXPECT_FALSE(offersAligning());
    EXPECT_FALSE(ui->part<QTabWidget>().isTabVisible(3));
    const auto asksForTraining = [this] {
        return ui->window.findChild<LossPlot*>()->findChild<QLabel*>()->text().contains(u"Retrain");
    };
    EXPECT_FALSE(asksForTraining());
    ui->open(projectPath());
    EXPECT_TRUE(asksForTraining());
    EXPECT_TRUE(offersAligning());
    EXPECT_TRUE(ui->part<QTabWidget>().isTabVisible(3));
}

TEST_F(Teamwork, ABlindCopyIsReviewedInOrderOfTime) {
    runProgram({u"blind"_s, projectPath(), ann});
    ui->open(ann);
    ui->press(u"Return"_s);
    for (int transition = 0; transition <= 4; ++transition) {
        EXPECT_EQ(ui->desk().targetBoundary().transition(*ui->desk().tier()), StepIndex(transition));
        EXPECT_THAT(ui->notice(), testing::Not(mentions("confirmed")));
        ui->press(u"Return"_s);
        ui->settle();
    }
    EXPECT_THAT(ui->notice(), mentions("All of this tier is confirmed"));
    ui->press(u"Return"_s);
    EXPECT_EQ(ui->desk().video()->video.name, u"v1");
}

TEST_F(Teamwork, TheWindowDecidesAWholeVideoAtATimeWithAllTabsInSight) {
    makeCopies();
    ui->open(projectPath());
    ui->window.mediator().merge({ann});
    ui->settle();
    const QTabBar& tabs = *ui->part<QTabWidget>().tabBar();
    EXPECT_EQ(tabs.tabText(0), u"Conflicts (2)");
    EXPECT_LT(tabs.tabRect(4).right(), tabs.width());

    ui->press(u"PgUp"_s);
    ui->command(u"take all of the other"_s);
    EXPECT_EQ(ui->desk().video()->video.name, u"v1");
    ui->command(u"keep all of this"_s);
    ui->settle();
    EXPECT_THAT(pinned(), ElementsAre(Frame(25), Frame(20)));
    EXPECT_THAT(project().disputes, testing::IsEmpty());
    EXPECT_EQ(tabs.count(), 4);
}

TEST_F(Teamwork, EditsCarryTheNameGivenInTheWindow) {
    ui->open(projectPath());
    ui->command(u"Your name"_s);
    ui->type(u"Ann Lee"_s);
    ui->press(u"Return"_s);
    EXPECT_THAT(ui->notice(), mentions("Ann Lee"));
    ui->press(u"F"_s);
    ui->settle();
    EXPECT_EQ(Store(projectPath()).history().entries().last().author, u"Ann Lee");
}

} // namespace
} // namespace warpline
