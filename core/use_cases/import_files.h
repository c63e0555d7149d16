#pragma once

#include "core/importing/plan.h"
#include "core/jobs/job.h"

namespace warpline {

struct ImportResult {
    int videosAdded = 0;
    int videosUpdated = 0;         ///< Moved or changed.
    int transcripts = 0;           ///< New or changed.
    qsizetype vocabulary = 0;      ///< Labels that it added or changed.
    std::int64_t featureWidth = 0; ///< Of new or changed features.
    qsizetype examples = 0;        ///< New or changed.
    qsizetype examplesDropped = 0;
    qsizetype boxes = 0;
    Report report;

    QString summary() const;
};

/// Pairs the files with each other and with the project, which need not exist yet. Changes nothing.
ImportPlan previewImport(const QString& projectPath, const ImportRequest& request);

/// Carries out the plan as one edit, making the project if there is anything to put in it. Bad files are reported and
/// the others go through. If the job is cancelled, the videos that were read by then are kept.
ImportResult importFiles(const QString& projectPath, const ImportPlan& plan, const Job& job);

} // namespace warpline
