#include "app/window/main_window.h"

#include "app/window/analysis_page.h"
#include "app/window/annotate_page.h"
#include "app/window/knowledge_page.h"
#include "app/window/menus.h"
#include "app/window/settings.h"
#include "app/window/status_bar.h"
#include "widgets/panels/start_page.h"

#include <QDropEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QStackedWidget>
#include <QTabBar>

namespace warpline {
namespace {

/// Those that would show a model's work or another person's, which a blind copy refuses.
QList<QAction*> commandsNeedingSight(const CommandSet& commands) {
    return commands.several({"align", "accuracy", "retrain", "segment", "import-model", "retrain-recogniser",
                             "accept-suggestion", "next-suggestion", "heatmap-costs", "compare-truth",
                             "compare-project", "agree", "merge-project"});
}

QStringList localPaths(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile()) {
            paths << url.toLocalFile();
        }
    }
    return paths;
}

} // namespace

MainWindow::MainWindow() : bench_(*this), pages_(new QStackedWidget), pageTabs_(new QTabBar) {
    addFileCommands(bench_, menuBar()->addMenu(tr("&File")));
    addEditCommands(bench_, menuBar()->addMenu(tr("&Edit")));
    addPlayCommands(bench_, menuBar()->addMenu(tr("&Play")));
    addCorrectCommands(bench_, menuBar()->addMenu(tr("&Correct")));
    addTranscriptCommands(bench_, menuBar()->addMenu(tr("&Transcript")));
    addLearnCommands(bench_, menuBar()->addMenu(tr("&Learn")));
    addTeamCommands(bench_, menuBar()->addMenu(tr("Tea&m")));
    addViewCommands(bench_, menuBar()->addMenu(tr("&View")));
    addHelpCommands(bench_, menuBar()->addMenu(tr("&Help")));

    start_ = new StartPage(bench_.commands.several({"open-folder", "open-project", "open-sample"}));
    annotate_ = new AnnotatePage(bench_);
    pages_->addWidget(start_);
    pages_->addWidget(annotate_);
    pages_->addWidget(new KnowledgePage(bench_));
    pages_->addWidget(new AnalysisPage(bench_));
    buildPageTabs();
    setCentralWidget(pages_);
    setAcceptDrops(true);
    setStatusBar(new StatusBar(bench_));
    if (!restoreGeometry(settings().value("layout/window").toByteArray())) {
        constexpr QSize kComfortable{1600, 960};
        resize(kComfortable.boundedTo(screen()->availableSize() * 0.9));
        setWindowState(size() == kComfortable ? Qt::WindowNoState : Qt::WindowMaximized);
    }

    connect(start_, &StartPage::recentChosen, this, [this](const QString& project) { desk().openProject(project); });
    connect(&desk(), &Desk::projectOpened, this, &MainWindow::showPage);
    connect(&desk(), &Desk::videoOpened, this, &MainWindow::showPage);
    connect(&files().jobs(), &JobQueue::cancelled, this, &MainWindow::showPage);
    connect(&files().jobs(), &JobQueue::busyChanged, this, [this](bool isBusy) {
        if (!isBusy && desk().project().path.isEmpty()) {
            showPage();
        }
    });
    connect(&files(), &ProjectFiles::importStarted, this, [this](const QImage& poster) {
        if (desk().video() == nullptr) {
            annotate_->showPoster(poster);
            pages_->setCurrentWidget(annotate_);
        }
    });
    showPage();
}

MainWindow::~MainWindow() {
    desk().closeProject();
    // The pages and the status bar refer to the workbench, and would otherwise outlive it.
    desk().disconnect(this);
    delete takeCentralWidget();
    delete statusBar();
}

void MainWindow::buildPageTabs() {
    pageTabs_->setAccessibleName(tr("Pages"));
    pageTabs_->setFocusPolicy(Qt::NoFocus);
    pageTabs_->setDocumentMode(true);
    pageTabs_->setDrawBase(false);
    for (const QAction* action : bench_.commands.several({"page-annotate", "page-knowledge", "page-analysis"})) {
        const int index = pageTabs_->addTab(action->text());
        connect(action, &QAction::triggered, this, [this, index] { pageTabs_->setCurrentIndex(index); });
    }
    menuBar()->setCornerWidget(pageTabs_);
    connect(pageTabs_, &QTabBar::currentChanged, this, [this] {
        desk().acceptProposal();
        desk().playback().pause();
        showPage();
    });
    for (const auto signal : {&Desk::projectOpened, &Desk::wentTo}) {
        connect(&desk(), signal, this, [this] { pageTabs_->setCurrentIndex(0); });
    }
}

void MainWindow::showPage() {
    using enum CommandSet::Needs;
    const bool hasProject = desk().session() != nullptr;
    const QString file = QFileInfo(desk().project().path).completeBaseName();
    const QString name = desk().project().isBlind ? tr("%1 (blind)").arg(file) : file;
    setWindowTitle(hasProject ? tr("%1 – Warpline").arg(name) : tr("Warpline"));
    const CommandSet::Needs withoutVideo = hasProject ? AProject : Nothing;
    // Keys must not change a video that is out of sight.
    const bool isElsewhere = pageTabs_->currentIndex() > 0;
    bench_.commands.setAvailable(desk().tier() != nullptr && !isElsewhere ? AVideo : withoutVideo);
    if (desk().project().isBlind) {
        std::ranges::for_each(commandsNeedingSight(bench_.commands),
                              [](QAction* action) { action->setEnabled(false); });
    }
    bench_.labelKeys.setActive(!isElsewhere);
    pageTabs_->setEnabled(hasProject);
    if (!hasProject) {
        start_->setRecent(ProjectFiles::recentProjects());
        pages_->setCurrentWidget(start_);
    } else if (isElsewhere) {
        pages_->setCurrentIndex(pages_->indexOf(annotate_) + pageTabs_->currentIndex());
    } else if (pages_->currentWidget() != annotate_ || focusWidget() == nullptr || !focusWidget()->isVisible()) {
        pages_->setCurrentWidget(annotate_);
        annotate_->setFocus();
    }
}

void MainWindow::closeEvent(QCloseEvent* event) {
    settings().setValue("layout/window", saveGeometry());
    if (pages_->currentWidget() != start_) {
        annotate_->saveLayout();
    }
    desk().acceptProposal();
    if (files().canLeaveAtOnce()) {
        desk().closeProject();
    } else {
        event->ignore();
        files().leave([this] { close(); });
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(!localPaths(*event->mimeData()).isEmpty());
}

void MainWindow::dropEvent(QDropEvent* event) {
    // Never a move, which would have the file manager delete the originals.
    event->setDropAction(Qt::CopyAction);
    event->accept();
    files().add(localPaths(*event->mimeData()));
}

} // namespace warpline
