// How files are added to a project, with the questions on the way.
#include "app/frame_rate.h"
#include "app/window/project_files.h"
#include "core/common/files.h"
#include "core/formats/annotation_file.h"
#include "core/use_cases/import_files.h"
#include "widgets/dialogs/import_dialog.h"
#include "widgets/style/plain.h"

#include <algorithm>

namespace warpline {
namespace {

constexpr QSize kPosterSize{1280, 720};

} // namespace

void ProjectFiles::add(const QStringList& paths) {
    const auto isTimed = [](const QString& path) {
        return looksLikeAnnotations(path) || path.endsWith(u".json", Qt::CaseInsensitive);
    };
    if (desk_.session() != nullptr && std::ranges::all_of(paths, isTimed)) {
        addAnnotations({paths});
    } else if (desk_.session() == nullptr || looksLikeProject(paths.front())) {
        open(paths);
    } else {
        preview(desk_.project().path, paths);
    }
}

void ProjectFiles::preview(const QString& project, const QStringList& paths) {
    jobs_.run([this, project, paths](const Job& job) {
        job.progress(tr("Looking for videos"), 0);
        return [this, project, plan = previewImport(project, {paths})] {
            auto* dialog = new ImportDialog(plan, project, &window_);
            connect(dialog, &ImportDialog::confirmed, this,
                    [this, project](const ImportPlan& agreed) { import(project, agreed); });
            dialog->open();
        };
    });
}

void ProjectFiles::import(const QString& project, const ImportPlan& plan) {
    if (desk_.session() != nullptr && desk_.project().path != project) {
        leave([this, project, plan] { import(project, plan); });
        return;
    }
    jobs_.run([this, project, plan](const Job& job) {
        deliver(this, [this, poster = firstPicture(plan.videos.value(0).mediaPath, kPosterSize)] {
            emit importStarted(poster);
        });
        return [this, project, result = importFiles(project, plan, job)] {
            if (Session* session = desk_.session(); session != nullptr && desk_.project().path == project) {
                session->synchronise([this] {
                    checkFiles();
                    alignIfUnplaced();
                });
            } else if (QFileInfo::exists(project)) {
                open({project});
            }
            showReport(result.summary(), result.report);
        };
    });
}

void ProjectFiles::addAnnotations(const AnnotationRequest& request) {
    onSavedStore([this, request](Store& store, const Job& job) {
        return [this, request, result = importAnnotations(store, request, job)] {
            desk_.session()->synchronise([this] { alignIfStale(); });
            finishAnnotations(request, result);
        };
    });
}

void ProjectFiles::finishAnnotations(AnnotationRequest request, const AnnotationResult& result) {
    if (!result.needRate.isEmpty() && result.needRate.size() == result.report.failures.size() && !request.rate) {
        request.paths = result.needRate;
        askText(&window_,
                tr("%1 counts frames at a rate that it does not give. For Label Studio, that is the frameRate in its "
                   "config.\n\nFrames a second:")
                    .arg(QFileInfo(request.paths.first()).fileName()),
                {}, [this, request](const QString& text) mutable {
                    request.rate = frameRateIn(text); // with none, the question comes again
                    addAnnotations(request);
                });
    } else if (request.paths.size() == 1 && result.needVideo == request.paths && request.video.isEmpty() &&
               desk_.video() != nullptr) {
        request.video = desk_.video()->video.name;
        ask(&window_, tr("No video of this project is named in %1.").arg(request.paths.first()), {},
            tr("Add it to the open video"), [this, request] { addAnnotations(request); });
    } else {
        showReport(result.summary(), result.report);
    }
}

} // namespace warpline
