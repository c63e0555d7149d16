#include "app/window/analysis_page.h"

#include "app/window/file_choosers.h"
#include "core/use_cases/status.h"
#include "core/use_cases/versions.h"
#include "widgets/analysis/charts.h"
#include "widgets/analysis/versions_panel.h"
#include "widgets/style/plain.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QPointer>
#include <QScrollArea>
#include <QTabWidget>

namespace warpline {

AnalysisPage::AnalysisPage(Workbench& bench)
    : QSplitter(Qt::Vertical), bench_(bench),
      versions_(new VersionsPanel(
          bench.commands.several({"retrain", "retrain-recogniser", "segment", "splits", "import-model"}))),
      caption_(hintLabel()), placeList_(new QListWidget) {
    addWidget(versions_);
    addWidget(layOutCharts());
    setChildrenCollapsible(false);
    setStretchFactor(1, 1);
    setSizes({270, 600});

    refreshTimer_.setSingleShot(true);
    connect(&refreshTimer_, &QTimer::timeout, this, &AnalysisPage::refresh);
    connect(&bench.desk, &Desk::projectChanged, this, &AnalysisPage::refreshSoon);
    connect(&bench.desk, &Desk::projectOpened, this, [this] {
        versions_->setVersions({});
        versions_->setBlind(bench_.desk.project().isBlind);
        std::ranges::for_each(charts_, [](LabelChart* chart) { chart->setStatistics({}, {}); });
        showPlaces({}, {});
    });
    connect(&bench.coach, &Coach::versionsChanged, this, &AnalysisPage::refreshSoon);
    connect(&bench.coach, &Coach::trained, versions_, &VersionsPanel::setTraining);
    connect(&jobs_, &JobQueue::failed, &bench.desk, &Desk::say);
    connect(versions_, &VersionsPanel::useRequested, &bench.coach, &Coach::use);
    connect(versions_, &VersionsPanel::exportRequested, this, [&bench](VersionNumber number) {
        chooseFiles(bench, tr("Export version %1").arg(number.value()), QFileDialog::AnyFile, {},
                    [&bench, number](const QStringList& paths) { bench.coach.exportTo(number, paths.front()); });
    });
    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated}) {
        connect(placeList_, signal, this, [this](QListWidgetItem* item) {
            const Place place = places_.at(placeList_->row(item));
            bench_.desk.goTo(place.tier, place.step, place.frames.start);
        });
    }
    showPlaces({}, {});
}

QWidget* AnalysisPage::layOutCharts() {
    auto* tabs = new QTabWidget;
    tabs->setAccessibleName(tr("Charts"));
    tabs->setDocumentMode(true);
    for (const LabelChart::Kind& kind : chartKinds()) {
        auto* scrolling = new QScrollArea;
        scrolling->setWidget(charts_.emplace_back(new LabelChart(kind)));
        scrolling->setWidgetResizable(true);
        auto* page = new QWidget;
        auto* rows = new QVBoxLayout(page);
        rows->addWidget(hintLabel(kind.guidance));
        rows->addWidget(scrolling);
        tabs->addTab(page, kind.title);
        connect(charts_.last(), &LabelChart::chosen, this, &AnalysisPage::showPlaces);
    }
    placeList_->setAccessibleName(tr("Segments"));
    placeList_->setUniformItemSizes(true);
    auto* side = new QWidget;
    auto* rows = new QVBoxLayout(side);
    rows->addWidget(caption_);
    rows->addWidget(placeList_);

    auto* both = new QSplitter;
    both->addWidget(tabs);
    both->addWidget(side);
    both->setChildrenCollapsible(false);
    both->setStretchFactor(0, 1);
    both->setSizes({1000, 320});
    return both;
}

void AnalysisPage::showEvent(QShowEvent* event) {
    QSplitter::showEvent(event);
    refreshSoon();
}

void AnalysisPage::refreshSoon() {
    if (isVisible()) {
        refreshTimer_.start(0);
    }
}

void AnalysisPage::refresh() {
    Desk& desk = bench_.desk;
    if (desk.session() == nullptr) {
        return;
    }
    desk.session()->onceSaved([this, self = QPointer(this), &desk, tier = desk.tierName()] {
        if (self == nullptr) {
            return;
        }
        jobs_.cancel();
        desk.runOnStore(jobs_, [this](Store& store, const Job&) {
            return [this, all = listVersions(store)] { versions_->setVersions(all); };
        });
        desk.runOnStore(jobs_, [this, tier](Store& store, const Job& job) {
            return [this, statistics = statisticsOf(store, tier, job)] {
                const LabelStyles styles(bench_.desk.project().labels);
                std::ranges::for_each(charts_, [&](LabelChart* chart) { chart->setStatistics(statistics, styles); });
            };
        });
    });
}

void AnalysisPage::showPlaces(const QString& caption, const QList<Place>& places) {
    constexpr qsizetype kMostPlaces = 500;
    places_ = places;
    std::ranges::stable_sort(places_, std::greater(), &Place::length);
    places_.resize(std::min(places_.size(), kMostPlaces));
    caption_->setText(places.isEmpty() ? tr("Click a part of the chart to list the segments behind it.")
                                       : tr("%1\nLongest first. Click one to go there.").arg(caption));
    placeList_->clear();
    for (const Place& place : std::as_const(places_)) {
        const AnnotatedVideo* holder = bench_.desk.project().videoOf(place.tier);
        placeList_->addItem(
            holder == nullptr
                ? tr("(removed)")
                : tr("%1 at %2, %3 s")
                      .arg(holder->video.name,
                           clockText(holder->video.timeOf(static_cast<double>(place.frames.start.value()))),
                           QString::number(place.length.count(), 'f', 1)));
    }
}

} // namespace warpline
