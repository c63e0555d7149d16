#pragma once

#include "core/training/version_summary.h"
#include "core/use_cases/align.h"

namespace warpline {

struct TrainRequest {
    AlignRequest aligning;
    d3tw::Recipe recipe;
    bool mayResume = true;
    bool aligns = true; ///< Whether the project is aligned afterwards.
    /// Told the losses so far after each epoch, on the job's thread.
    std::function<void(const std::vector<d3tw::Loss>&)> onEpoch = [](const std::vector<d3tw::Loss>&) {};
};

struct TrainingResult : ComputingNotes {
    QList<VersionSummary> versions;
    bool hasResumed = false;
    Seconds inLessons{}; ///< Summed over the cores, as is the next.
    Seconds inTrellis{};

    QString summary() const;
};

/// Trains a new version for each model's scope. It is put in use unless it is worse on
/// confirmed work that it did not see. Training that is cut off leaves a checkpoint, from which it carries on if the
/// videos, labels and recipe are the same. A failure leaves what is in use alone.
TrainingResult trainProject(Store& store, const TrainRequest& request, const Job& job);

} // namespace warpline
