#pragma once

#include "app/window/desk.h"
#include "core/importing/plan.h"
#include "core/use_cases/align.h"
#include "core/use_cases/export_project.h"
#include "core/use_cases/import_annotations.h"

class QWidget;

namespace warpline {

/// The window's way into the long use cases: opening, importing, aligning and exporting, each as a job.
class ProjectFiles : public QObject {
    Q_OBJECT

public:
    ProjectFiles(Desk& desk, QWidget& window);

    JobQueue& jobs() { return jobs_; }
    const QSet<VideoId>& missingVideos() const { return missing_; }
    static QStringList recentProjects();

    /// A project file; a folder, whose project is opened or made; or files to add to the open project.
    void open(const QStringList& paths);
    /// Adds to the open project, after showing how the files were paired.
    void add(const QStringList& paths);
    /// Asks for a rate or a video, if a file lacks one.
    void addAnnotations(const AnnotationRequest& request);
    void openSample(const QString& folder);
    /// Closes the project and calls `then`, unless that would lose an edit or an export.
    void leave(const std::function<void()>& then);
    bool canLeaveAtOnce() const {
        return !isExporting_ && (desk_.session() == nullptr || !desk_.session()->isSaving());
    }
    /// Looks in a folder for the videos that have moved.
    void relink(const QString& folder);
    void align();
    void alignIfStale();
    /// Runs `work` once all edits are in the file, and then what it returns here.
    void onSavedStore(const std::function<std::function<void()>(Store&, const Job&)>& work);
    void askToExport();
    void showReport(const QString& summary, const Report& report);

signals:
    /// A picture to show while the first videos are being read.
    void importStarted(const QImage& poster);
    void missingChanged();
    void aligning();
    void aligned(const warpline::AlignmentResult& result);

private:
    void preview(const QString& project, const QStringList& paths);
    void import(const QString& project, const ImportPlan& plan);
    void finishAnnotations(AnnotationRequest request, const AnnotationResult& result);
    void exportAs(const ExportRequest& request);
    void takeOpenedProject();
    void checkFiles();
    void alignIfUnplaced();

    Desk& desk_;
    QWidget& window_;
    QSet<VideoId> missing_;
    ExportRequest lastExport_;
    QTimer fitTimer_;
    bool fitsUnasked_ = true;
    bool isExporting_ = false;
    JobQueue jobs_;
};

} // namespace warpline
