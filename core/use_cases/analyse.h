#pragma once

#include "core/jobs/job.h"
#include "core/store/store.h"
#include "models/alignment/ticks.h"

namespace warpline {

struct AnalysisResult {
    qsizetype analysed = 0;
    qsizetype ready = 0; ///< Those that needed nothing.
    Report report;

    QString summary() const;
};

/// Fills the feature cache. Each video is kept as soon as it is finished.
AnalysisResult analyseProject(Store& store, const Job& job);

/// Loads each video's samples on all cores, analysing where need be, and hands them to `use` on the loading thread.
Report forEachVideosSamples(Store& store, const Project& project, const QList<Video>& videos, const Job& job,
                            const std::function<void(qsizetype, const alignment::Samples&)>& use);

} // namespace warpline
