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
    bool withFeatures = false; ///< For MS-TCN.
};

struct ExportResult {
    QString folder;
    qsizetype videos = 0;
    std::int64_t frames = 0;
    std::int64_t unreviewedFrames = 0;
    Report report;

    QString summary() const;
};

/// What this project has that the export would not, a sentence each.
QStringList lossesOf(const Project& project, const ExportRequest& request);

/// Throws WouldOverwrite, before writing anything, rather than replace a person's file unasked.
ExportResult exportProject(Store& store, const Project& project, const ExportRequest& request, const Job& job);

inline ExportResult exportProject(Store& store, const ExportRequest& request, const Job& job) {
    return exportProject(store, store.snapshot(), request, job);
}

} // namespace warpline
