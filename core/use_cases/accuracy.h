#pragma once

#include "core/jobs/job.h"
#include "core/store/store.h"

namespace warpline {

/// Such as "93%". Only certainty shows as 100%.
QString accuracyText(double share);

/// The share of frames that are expected to be right, from the calibrated doubt of all open transitions.
struct ExpectedAccuracy {
    /// Until a person has settled this many transitions, nothing has checked the doubts, and there are no figures.
    static constexpr qsizetype kTransitionsToCheck = 8;

    std::optional<double> project;
    QHash<VideoId, double> videos;

    QString summary() const;
};

/// For one tier of every aligned video. An empty name means the first.
ExpectedAccuracy expectedAccuracy(const Project& project, const QString& tier = {});

/// How the aligner does on one label, going by the spot check's steps, each placed again without its own pins.
struct LabelAccuracy {
    LabelId label;
    qsizetype steps = 0;
    qsizetype checked = 0;
    double recall = 0;       ///< The mean share of a step's frames that it found.
    Seconds boundaryError{}; ///< The mean distance of a start or an end.

    /// The four figures as a table shows them.
    QStringList cells() const;
};

/// In the order of the project's labels.
QList<LabelAccuracy> accuracyByLabel(Store& store, const QString& tier, const Job& job);

} // namespace warpline
