#include "app/window/annotate_page.h"

#include "app/window/menus.h"
#include "app/window/settings.h"
#include "app/window/side_tabs.h"
#include "core/editing/project_edits.h"
#include "widgets/panels/transport_bar.h"
#include "widgets/panels/video_list.h"
#include "widgets/player/player_view.h"
#include "widgets/style/plain.h"
#include "widgets/timeline/heatmap.h"
#include "widgets/timeline/timeline.h"

#include <QBoxLayout>
#include <QMenu>
#include <QScrollArea>

namespace warpline {
namespace {

QWidget* column(const QList<QWidget*>& parts, qsizetype stretched) {
    auto* holder = new QWidget;
    auto* layout = new QVBoxLayout(holder);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (QWidget* part : parts) {
        layout->addWidget(part, layout->count() == stretched ? 1 : 0);
    }
    return holder;
}

} // namespace

AnnotatePage::AnnotatePage(Workbench& bench)
    : QSplitter(Qt::Vertical), bench_(bench), videos_(new VideoList), player_(new PlayerView(bench.desk.playback())),
      tabs_(new SideTabs(bench)), timeline_(new Timeline(bench.desk.axis())), heatmap_(new Heatmap(bench.desk.axis())),
      top_(new QSplitter) {
    layOut();
    connectTimeline();
    connectPanels();
    connectRegions();
    setFocusProxy(timeline_);

    Desk& desk = bench.desk;
    connect(&desk, &Desk::sceneChanged, this, &AnnotatePage::showScene);
    connect(&desk, &Desk::explained, heatmap_, &Heatmap::setHeat);
    connect(&desk.playback(), &Playback::moved, timeline_, &Timeline::setPlayhead);
    connect(&desk.playback(), &Playback::moved, heatmap_, &Heatmap::setPlayhead);
    connect(&desk.media(), &MediaLoader::opened, this, [this](PreviewServer* previews, const QString& problem) {
        const bool isMissing = !problem.isEmpty() && bench_.desk.video()->video.hasMedia();
        timeline_->setPreviews(previews);
        player_->setPlaceholder(
            isMissing ? tr("%1\n\nDrop it on this window, or choose File, Find moved videos.").arg(problem) : problem);
    });
    connect(bench.commands["heatmap-costs"], &QAction::toggled, heatmap_, &Heatmap::showCosts);
}

void AnnotatePage::layOut() {
    const CommandSet& commands = bench_.commands;
    auto* projectButtons = new QWidget;
    auto* buttonRow = new QHBoxLayout(projectButtons);
    buttonRow->setContentsMargins(6, 3, 6, 3);
    for (QAction* action : commands.several({"align", "export"})) {
        QToolButton* button = actionButton(action);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        buttonRow->addWidget(button);
    }
    auto* transport =
        new TransportBar(bench_.desk.playback(), commands.several({"back", "play", "forward", "loop", "sound"}),
                         commands.several({"mode-relabel", "mode-write", "mode-code"}));

    top_->addWidget(column({videos_, projectButtons}, 0));
    top_->addWidget(column({player_, transport}, 0));
    top_->addWidget(tabs_);
    top_->setStretchFactor(1, 1);
    top_->setCollapsible(1, false);
    top_->setSizes({200, 600, 370});

    // With many tiers the rows scroll, rather than push the player out of the window.
    auto* rows = new QScrollArea;
    rows->setWidget(column({timeline_, heatmap_}, 1));
    rows->setWidgetResizable(true);
    rows->setFrameShape(QFrame::NoFrame);
    rows->setFocusPolicy(Qt::NoFocus);
    rows->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    addWidget(top_);
    addWidget(rows);
    setChildrenCollapsible(false);
    setStretchFactor(0, 1);
    setStretchFactor(1, 1);
    setSizes({500, 500});
    restoreState(settings().value("layout/rows").toByteArray());
    top_->restoreState(settings().value("layout/columns").toByteArray());
}

void AnnotatePage::saveLayout() const {
    settings().setValue("layout/rows", saveState());
    settings().setValue("layout/columns", top_->saveState());
}

void AnnotatePage::connectTimeline() {
    Desk& desk = bench_.desk;
    connect(timeline_, &Timeline::scrubbed, &desk, &Desk::seek);
    connect(timeline_, &Timeline::picked, &desk,
            [&desk](qsizetype tier, const Selection& selection) { desk.select(selection, tier); });
    connect(timeline_, &Timeline::boundaryDragged, &desk, &Desk::moveSelectedBoundary);
    connect(timeline_, &Timeline::segmentDragged, &desk, [&desk](std::int64_t frames) {
        desk.propose(
            [&](const Corrections& make, const ShownTier&) { return make.moveSegment(desk.targetStep(), frames); });
    });
    connect(timeline_, &Timeline::dragFinished, &desk, &Desk::acceptProposal);
    connect(bench_.commands["deselect"], &QAction::triggered, timeline_, &Timeline::cancelDrag);
    connect(&desk, &Desk::videoOpened, timeline_, &Timeline::cancelDrag);
    connect(timeline_, &Timeline::markOpened, this, [this](const Mark& mark) { openMark(bench_, mark); });
    connect(timeline_, &Timeline::segmentOpened, bench_.commands["label"], &QAction::trigger);
    timeline_->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(timeline_, &QWidget::customContextMenuRequested, this, &AnnotatePage::showContextMenu);
    connect(heatmap_, &Heatmap::cellClicked, &desk, [this, &desk](StepIndex step, Frame frame) {
        timeline_->setFocus();
        desk.select({desk.tier()->step(step).id});
        desk.seek(frame);
        desk.correct([&](const Corrections& make) { return make.pinInside(desk.targetStep(), frame); });
    });
}

void AnnotatePage::showContextMenu(QPoint position) {
    const Selection& selection = bench_.desk.scene().selection;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (selection.side) {
        menu->addActions(bench_.commands.several({"play-around", "confirm-transition", "gap", "merge", "unpin"}));
    } else if (selection.step) {
        menu->addActions(bench_.commands.several(
            {"play-segment", "confirm-segment", "label", "split", "merge", "optional", "unpin", "delete"}));
    }
    menu->addSeparator();
    menu->addActions(bench_.commands.several({"details", "note", "flag", "add-tier", "save-plot"}));
    menu->popup(timeline_->mapToGlobal(position));
}

void AnnotatePage::connectPanels() {
    const Desk& desk = bench_.desk;
    const auto focusTimeline = [this] { timeline_->setFocus(); };
    connect(videos_, &VideoList::chosen, &desk, &Desk::openVideo);
    connect(videos_, &VideoList::chosen, this, focusTimeline);
    connect(tabs_, &SideTabs::keyboardReleased, this, focusTimeline);

    // The lists follow a moment after the timeline, and once for a burst of changes.
    panelTimer_.setSingleShot(true);
    panelTimer_.setInterval(20);
    connect(&panelTimer_, &QTimer::timeout, this, &AnnotatePage::showPanels);
    const auto soon = [this] {
        if (!panelTimer_.isActive()) {
            panelTimer_.start();
        }
    };
    connect(&desk, &Desk::sceneChanged, this, soon);
    connect(&bench_.surveyor, &Surveyor::surveyed, this, soon);
    connect(&bench_.files, &ProjectFiles::missingChanged, this, soon);
    connect(&bench_.learner, &Learner::suspicionsChanged, this, soon);
}

void AnnotatePage::connectRegions() {
    Desk& desk = bench_.desk;
    for (const bool isForTier : {false, true}) {
        connect(bench_.commands[isForTier ? "region-tier" : "region-video"], &QAction::triggered, this,
                [this, &desk, isForTier] {
                    regionTier_ = isForTier ? desk.tier()->annotation.tier.id : TierId();
                    player_->setDrawing(true);
                    desk.say(desk.video()->video.hasMedia()
                                 ? tr("Drag over the part of the picture where the action is.")
                                 : tr("There is no picture to draw on."));
                });
    }
    const auto stop = [this] { player_->setDrawing(false); };
    connect(bench_.commands["deselect"], &QAction::triggered, this, stop);
    connect(&desk, &Desk::videoOpened, this, stop);
    connect(player_, &PlayerView::regionDrawn, this,
            [this, &desk](QRectF region) { desk.edit([&] { return setRegion(*desk.video(), regionTier_, region); }); });
}

void AnnotatePage::showScene() {
    const Scene& scene = bench_.desk.scene();
    player_->setScene(scene);
    timeline_->setScene(scene);
    heatmap_->setScene(scene);
}

void AnnotatePage::showPanels() {
    const Desk& desk = bench_.desk;
    videos_->setProject(desk.project(), desk.video() != nullptr ? desk.video()->video.id : VideoId(),
                        bench_.files.missingVideos(), bench_.surveyor.survey().expectedOfFirstTiers);
    tabs_->refresh();
    if (desk.session() != nullptr && desk.video() == nullptr) {
        player_->setPlaceholder(tr("This project has no videos. Drop some here."));
    }
}

void AnnotatePage::showPoster(const QImage& poster) {
    player_->setPlaceholder(tr("Reading videos…"), poster);
}

} // namespace warpline
