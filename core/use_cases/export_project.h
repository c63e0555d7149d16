#pragma once

#include "core/jobs/job.h"
#include "core/store/store.h"

namespace warpline {

struct ExportRequest {
    QString folder;
    QString format;
    QString tier; ///< Empty for every tier, or for the first where the format holds only one.
    bool confirmedOnly = false;
    bool mayOverwrite = false;
};

struct ExportResult {
    QString folder;
    qsizetype videos = 0;
    std::int64_t frames = 0;
    std::int64_t unreviewedFrames = 0;
    Report report;

    QString summary() const;
};

/// Throws WouldOverwrite, before writing anything, rather than replace a person's file unasked.
ExportResult exportProject(Store& store, const ExportRequest& request, const Job& job);

} // namespace warpline
