#include "core/use_cases/write_report.h"
#include "support/team_test.h"

#include <QJsonArray>
#include <QTreeWidget>

namespace warpline {
namespace {

using testing::ElementsAre;

TEST_F(Team, AgreementIsMeasuredAndBlindWorkIsKeptApart) {
    const QString blind = blindCopy(u"blind.warpline"_s);
    pinIn(projectPath(), {0, 30, 80, 100, 140});
    pinIn(other, {0, 30, 80, 100, 140});
    pinIn(blind, {0, 40, 80, 100});
    const QJsonDocument result = runProgram({u"agree"_s, projectPath(), other, blind, u"--json"_s}).json();
    EXPECT_EQ(result[u"assisted"][u"kappa"], 1);
    EXPECT_TRUE(result[u"blind"].isNull());
    const QJsonValue pair = result[u"pairs"][1];
    EXPECT_EQ(pair[u"kind"], u"one_blind"_s);
    EXPECT_EQ(pair[u"frames"], 100);
    // They agree on 0.9, and by chance would on 0.3 × 0.4 + 0.5 × 0.4 + 0.2 × 0.2.
    EXPECT_NEAR(pair[u"kappa"].toDouble(), (0.9 - 0.36) / (1 - 0.36), 1e-12);
    EXPECT_EQ(pair[u"f1_50"], 100);
    EXPECT_EQ(pair[u"boundaries"], 4);
    EXPECT_NEAR(pair[u"offset_mean_signed"].toDouble(), 0.25, 1e-9);

    EXPECT_EQ(merge(projectPath(), blind).conflicts, 1);
    EXPECT_EQ(agreementOf({projectPath(), blind}).pairs.first()[u"kind"], u"assisted"_s);
}

TEST_F(Team, TakingFromAComparisonEndsItsBlindness) {
    const QString blind = blindCopy(u"blind.warpline"_s);
    pinIn(projectPath(), {0, 30, 80});
    pinIn(blind, {0, 40, 80});
    ui->open(projectPath());
    ui->window.mediator().compare({blind});
    EXPECT_EQ(ui->part<QTreeWidget>(u"Agreement"_s).topLevelItem(0)->text(8), u"one blind"_s);
    ui->press(u"Esc ]"_s);
    ui->settle();
    EXPECT_THAT(starts(), ElementsAre(0, 40, 80, -1));
    EXPECT_EQ(agreementOf({projectPath(), blind}).pairs.first()[u"kind"], u"assisted"_s);
}

TEST_F(Team, InheritedWorkIsNotASecondOpinion) {
    pinIn(projectPath(), {0, 30, 80});
    QFile::copy(projectPath(), path(u"twin.warpline"_s));
    pinIn(path(u"twin.warpline"_s), {-1, -1, -1, 100});
    EXPECT_THAT([this] { agreementOf({projectPath(), path(u"twin.warpline"_s)}); }, failsWith("nothing to compare"));
}

TEST_F(Team, ABlindCopyHoldsAndGetsNoSuggestionsOrWork) {
    pinIn(projectPath(), {0, 31});
    QDir().mkdir(projectPath() + u"-cache"_s);
    ui->open(projectPath());
    ui->command(u"Work blind"_s);
    WindowDriver::until([this] { return ui->desk().project().isBlind; });
    ui->settle();
    const QString blind = ui->desk().project().path;
    const Annotation& shown = ui->desk().tier()->annotation;
    EXPECT_EQ(shown.steps.size(), 4);
    EXPECT_TRUE(std::ranges::none_of(shown.steps, &Step::hasPins) && shown.alignment.steps.isEmpty());
    EXPECT_EQ(Store(blind).history().entries().size(), 1);
    EXPECT_TRUE(QFileInfo(blind + u"-cache"_s).isDir());
    for (const QStringList& command : {QStringList{u"align"_s, blind},
                                       {u"segment"_s, blind},
                                       {u"train"_s, blind},
                                       {u"merge"_s, blind, projectPath()}}) {
        EXPECT_THAT(runProgram(command).errors, mentions("blind copy"));
    }
    EXPECT_THAT(runProgram({u"blind"_s, projectPath(), other}).errors, mentions("already exists"));
}

TEST_F(Team, TheReportStandsAloneAndKeepsTextAsText) {
    pinIn(projectPath(), {0, 30, 80, 100, 140});
    pinIn(other, {0, 40, 80, 100, 140});
    rewriteIn(other, 1, [](const auto& make) { return make.relabel(StepIndex(0), u"<script>%1"_s); });
    merge();
    EXPECT_EQ(runProgram({u"report"_s, projectPath()}).status, 0);
    EXPECT_EQ(runProgram({u"report"_s, projectPath()}).status, 0);
    const QString page = QString::fromUtf8(read(u"p.html"_s));
    EXPECT_THAT(page, mentions("&lt;script&gt;%1", "<td>first · second</td>", "<td>assisted</td>",
                               "<td>second</td><td>2</td>", "<b>1 / 4</b>", R"(<rect x="30" width="50" height="6")"));
    for (const QString& outside : {u"<script"_s, u"<img"_s, u"://"_s, u"href"_s, path()}) {
        EXPECT_FALSE(page.contains(outside)) << outside.toStdString();
    }
    EXPECT_THAT(runProgram({u"report"_s, projectPath(), other, u"--overwrite"_s}).errors, mentions("cannot replace"));
    EXPECT_THAT(runProgram({u"report"_s, projectPath(), path(u"v0.txt"_s)}).errors, mentions("--overwrite"));

    import({fixtures::numberedVideo(path(u"film.mp4"_s), 30)});
    Store store(projectPath());
    writeReport(store, {path(u"p.html"_s), {}, true}, Job());
    EXPECT_EQ(read(u"p.html"_s).count("data:image/jpeg;base64,/9j/"), 8);
}

} // namespace
} // namespace warpline
