#include "app/window/project_files.h"

#include "app/window/settings.h"
#include "core/common/files.h"
#include "core/formats/export_folder.h"
#include "core/use_cases/make_sample.h"
#include "core/use_cases/project_place.h"
#include "core/use_cases/relink.h"
#include "core/use_cases/status.h"
#include "widgets/dialogs/export_dialog.h"
#include "widgets/style/plain.h"

#include <QPointer>

#include <algorithm>

namespace warpline {
namespace {

using namespace std::chrono_literals;

constexpr qsizetype kMostRecent = 10;
constexpr auto kPauseBeforeFit = 2s; // so that typing a transcript starts one fit, not one a step

/// Among those that a model may place.
bool hasTier(const Project& project, bool (*isWanted)(const Annotation&)) {
    return !project.isBlind && std::ranges::any_of(project.videos, [&](const AnnotatedVideo& video) {
        return std::ranges::any_of(video.tiers,
                                   [&](const Annotation& each) { return each.tier.complete && isWanted(each); });
    });
}

} // namespace

ProjectFiles::ProjectFiles(Desk& desk, QWidget& window) : desk_(desk), window_(window) {
    fitTimer_.setSingleShot(true);
    connect(&fitTimer_, &QTimer::timeout, this, [this] {
        if (jobs_.isBusy()) {
            fitTimer_.start(kPauseBeforeFit);
        } else if (fitsUnasked_) {
            alignIfUnplaced();
        }
    });
    connect(&desk, &Desk::needsFit, this, [this] { fitTimer_.start(kPauseBeforeFit); });
    connect(&desk, &Desk::projectOpened, this, &ProjectFiles::takeOpenedProject);
    connect(&desk, &Desk::failed, this, [this](const QString& message) { ask(&window_, message); });
    connect(&jobs_, &JobQueue::failed, this, [this](const QString& message) {
        fitsUnasked_ = false;
        ask(&window_, message);
    });
    connect(&jobs_, &JobQueue::cancelled, this, [this] {
        fitsUnasked_ = false;
        isExporting_ = false;
        desk_.say(tr("Cancelled. What was finished is kept."));
    });
}

QStringList ProjectFiles::recentProjects() {
    return settings().value("recent").toStringList();
}

void ProjectFiles::takeOpenedProject() {
    missing_.clear();
    if (desk_.session() == nullptr) {
        jobs_.cancel();
        return;
    }
    const Project& project = desk_.project();
    QStringList recent = QStringList{project.path} + recentProjects();
    recent.removeDuplicates();
    settings().setValue("recent", recent.mid(0, kMostRecent));
    lastExport_ = {project.resolve(QFileInfo(project.path).completeBaseName() + u" export"_s)};
    checkFiles();
    alignIfUnplaced();
}

void ProjectFiles::checkFiles() {
    jobs_.run([this, project = desk_.project()](const Job&) {
        QSet<VideoId> missing;
        for (const AnnotatedVideo& each : project.videos) {
            if (!missingFileOf(project, each.video).isEmpty()) {
                missing << each.video.id;
            }
        }
        return [this, missing] {
            missing_ = missing;
            fitsUnasked_ = true; // whatever failed or was cancelled before this was of other files
            emit missingChanged();
        };
    });
}

void ProjectFiles::leave(const std::function<void()>& then) {
    if (isExporting_) {
        ask(&window_, tr("The export has not finished yet."), {}, tr("Leave without it"), [this, then] {
            isExporting_ = false;
            leave(then);
        });
        return;
    }
    desk_.beforeLeaving([self = QPointer(this), then] {
        if (self != nullptr) {
            self->desk_.closeProject();
            then();
        }
    });
}

void ProjectFiles::open(const QStringList& paths) {
    if (looksLikeProject(paths.front())) {
        leave([this, path = absolutePath(paths.front())] { desk_.openProject(path); });
        return;
    }
    jobs_.run([this, paths](const Job&) -> std::function<void()> {
        const QString place = projectPlaceFor(paths.front());
        if (paths.size() == 1 && QFileInfo(paths.front()).isDir() && QFileInfo::exists(place)) {
            return [this, place] { open({place}); };
        }
        return [this, place, paths] { preview(place, paths); };
    });
}

void ProjectFiles::onSavedStore(const std::function<std::function<void()>(Store&, const Job&)>& work) {
    desk_.acceptProposal();
    if (Session* session = desk_.session()) {
        session->synchronise([this, work] { desk_.runOnStore(jobs_, work); });
    }
}

void ProjectFiles::alignIfUnplaced() {
    if (hasTier(desk_.project(), [](const Annotation& each) { return !isPlaced(each); })) {
        align();
    }
}

void ProjectFiles::alignIfStale() {
    if (hasTier(desk_.project(), [](const Annotation& each) {
            return !each.isAligned() && !std::ranges::all_of(each.steps, &Step::isConfirmed);
        })) {
        align();
    }
}

void ProjectFiles::openSample(const QString& folder) {
    jobs_.run(
        [this, folder](const Job& job) { return [this, project = makeSample(folder, job)] { open({project}); }; });
}

void ProjectFiles::relink(const QString& folder) {
    desk_.runOnStore(jobs_, [this, project = desk_.project(), folder](Store&, const Job& job) {
        return [this, edit = relinkVideos(project, folder, job)] {
            if (desk_.edit([&] { return edit; })) {
                desk_.say(tr("Found %1.").arg(countOfVideos(edit.of<Video>().size())));
                checkFiles();
            }
        };
    });
}

void ProjectFiles::align() {
    fitsUnasked_ = true;
    emit aligning();
    onSavedStore([this, request = alignRequestFromSettings(Effort::Full)](Store& store, const Job& job) {
        return [this, result = alignProject(store, request, job)] {
            // A video that cannot be read would otherwise be tried again and again.
            fitsUnasked_ = result.report.failures.isEmpty();
            desk_.session()->synchronise();
            showReport((result.summary() + u' ' + result.deviceFault).trimmed(), result.report);
            emit aligned(result);
        };
    });
}

void ProjectFiles::askToExport() {
    auto* dialog = new ExportDialog(desk_.project(), lastExport_, &window_);
    connect(dialog, &ExportDialog::confirmed, this,
            [this](const ExportRequest& request) { exportAs(lastExport_ = request); });
    dialog->open();
}

void ProjectFiles::exportAs(const ExportRequest& request) {
    isExporting_ = true;
    desk_.acceptProposal();
    desk_.session()->synchronise([this, request] {
        jobs_.run([this, path = desk_.project().path, request](const Job& job) -> std::function<void()> {
            const auto finished = qScopeGuard([this] { deliver(this, [this] { isExporting_ = false; }); });
            Store store(path);
            try {
                return [this, result = exportProject(store, request, job)] {
                    showReport(result.summary(), result.report);
                };
            } catch (const WouldOverwrite& refusal) {
                ExportRequest insistent = request;
                insistent.mayOverwrite = true;
                return [this, insistent, message = refusal.message()] {
                    ask(&window_, message, {}, tr("Replace"), [this, insistent] { exportAs(insistent); });
                };
            }
        });
    });
}

void ProjectFiles::showReport(const QString& summary, const Report& report) {
    constexpr qsizetype kShownAtOnce = 5;
    desk_.say(summary);
    if (const QStringList problems = report.failures + report.warnings; !problems.isEmpty()) {
        ask(&window_, (QStringList{summary} + problems.mid(0, kShownAtOnce)).join(u"\n\n"_s),
            problems.size() > kShownAtOnce ? problems.join(u'\n') : QString());
    }
}

} // namespace warpline
