#pragma once

#include "core/features/samples.h"
#include "core/jobs/computing_notes.h"
#include "core/jobs/job.h"
#include "core/store/store.h"

namespace warpline {

/// What to measure in videos that have no features of their own.
enum class FeatureChoice {
    Motion,
    MotionAndAppearance,
    AtHand, ///< Motion, and appearance too if all of it has been measured before.
};

struct AnalysisResult : ComputingNotes {
    qsizetype analysed = 0;
    qsizetype ready = 0; ///< Those that needed nothing.

    QString summary() const;
    /// Runs `load`. If that fails, it notes why the work goes on without appearance, and returns false.
    bool tryImageModel(const std::function<void()>& load);
};

/// Each video or region that a tier looks at, once. Their damaged entries are taken out of the cache.
QList<Footage> checkedFootageOf(const Project& project);

/// Fills the feature cache. Each video is kept as soon as it is finished.
AnalysisResult analyseProject(Store& store, FeatureChoice features, DeviceChoice device, const Job& job);
AnalysisResult analyseFootage(Store& store, const Project& project, const QList<Footage>& footage, Measure measure,
                              DeviceChoice device, const Job& job);

} // namespace warpline
