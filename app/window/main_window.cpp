#include "app/window/main_window.h"

#include "app/window/analysis_page.h"
#include "app/window/annotate_page.h"
#include "app/window/knowledge_page.h"
#include "app/window/menus.h"
#include "app/window/settings.h"
#include "core/use_cases/accuracy.h"
#include "core/use_cases/status.h"
#include "widgets/panels/job_bar.h"
#include "widgets/panels/start_page.h"
#include "widgets/style/plain.h"
#include "widgets/style/theme.h"

#include <QDropEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QStackedWidget>
#include <QStatusBar>
#include <QTabBar>

namespace warpline {
namespace {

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

MainWindow::MainWindow()
    : bench_(*this), pages_(new QStackedWidget), pageTabs_(new QTabBar), notice_(plainLabel()), progress_(plainLabel()),
      device_(plainLabel()), saved_(plainLabel()) {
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
    buildStatusBar();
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
    // The pages refer to the workbench, and would otherwise outlive it.
    desk().disconnect(this);
    delete takeCentralWidget();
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
    connect(&desk(), &Desk::projectOpened, this, [this] { pageTabs_->setCurrentIndex(0); });
}

void MainWindow::buildStatusBar() {
    notice_->setAccessibleName(tr("Notice"));
    notice_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    notice_->setIndent(6);
    saved_->setAccessibleName(tr("Saving"));
    saved_->setForegroundRole(QPalette::PlaceholderText);
    saved_->setAlignment(Qt::AlignCenter);
    saved_->setFixedWidth(fontMetrics().horizontalAdvance(tr("Saving…")) + 24);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->setFixedHeight(fontMetrics().height() + 16);
    statusBar()->addPermanentWidget(notice_, 1);
    statusBar()->addPermanentWidget(new JobBar(files().jobs()));
    statusBar()->addPermanentWidget(new JobBar(learner().measuring()));
    statusBar()->addPermanentWidget(new JobBar(coach().training()));
    statusBar()->addPermanentWidget(new JobBar(suggester().jobs()));
    statusBar()->addPermanentWidget(progress_);
    statusBar()->addPermanentWidget(device_);
    statusBar()->addPermanentWidget(saved_);
    connect(&desk(), &Desk::noticed, this, &MainWindow::showNotice);
    connect(&desk(), &Desk::savedChanged, this, &MainWindow::showSaved);

    device_->setAccessibleName(tr("Device"));
    device_->setForegroundRole(QPalette::PlaceholderText);
    device_->setIndent(12);
    device_->setText(tr("CPU"));
    connect(&learner(), &Learner::computedOn, this,
            [this](const QString& card) { device_->setText(card.isEmpty() ? tr("CPU") : card); });

    // These figures go over the whole project, so they follow once for a burst of changes.
    progress_->setAccessibleName(tr("Review so far"));
    progressTimer_.setSingleShot(true);
    progressTimer_.setInterval(30);
    connect(&progressTimer_, &QTimer::timeout, this, &MainWindow::showProgress);
    const auto soon = [this] {
        if (!progressTimer_.isActive()) {
            progressTimer_.start();
        }
    };
    connect(&desk(), &Desk::sceneChanged, this, soon);
    connect(&desk(), &Desk::projectChanged, this, soon);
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
    showProgress();
    showSaved();
}

void MainWindow::showProgress() {
    const QString tier = desk().tier() != nullptr ? desk().tier()->annotation.tier.name : QString();
    const ExpectedAccuracy expected = expectedAccuracy(desk().project(), tier);
    QString text = tr("%1 confirmed").arg(confirmedShare(desk().project(), tier));
    if (desk().project().isBlind) {
        text += u" · "_s + tr("blind");
    } else if (!desk().project().modelVersions.isEmpty()) {
        text += u" · "_s + (expected.project ? tr("expected accuracy %1").arg(accuracyText(*expected.project))
                                             : tr("accuracy not checked yet"));
    }
    progress_->setText(desk().session() != nullptr ? text : QString());
    progress_->setToolTip(expected.summary());
}

void MainWindow::showSaved() {
    const Session* session = desk().session();
    const QString state =
        session != nullptr && session->isSaved() && !desk().isProposing() ? tr("Saved") : tr("Saving…");
    saved_->setText(session != nullptr ? state : QString());
}

void MainWindow::showNotice(const QString& text, bool isRefusal) {
    QPalette colours;
    if (isRefusal) {
        colours.setColor(QPalette::WindowText, Accents(palette()).conflict);
    }
    notice_->setPalette(colours);
    notice_->setText(isRefusal ? u"⚠ "_s + text : text);
    notice_->setToolTip(plainTip(text));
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
