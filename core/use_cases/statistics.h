#pragma once

#include "core/jobs/job.h"
#include "core/store/store.h"

namespace warpline {

/// A stretch of one tier.
struct Place {
    TierId tier;
    StepId step; ///< None in a gap.
    FrameRange frames;
    Seconds length{};
};

Seconds lengthOf(const QList<Place>& places);

/// What the Analysis page draws, each figure with the places behind it. No label stands for a gap.
struct Statistics {
    using Pair = std::pair<LabelId, LabelId>;

    QList<LabelId> labels; ///< Those in use, by where in a video they usually come.
    QHash<LabelId, QList<Place>> segments;
    QHash<Pair, QList<Place>> transitions; ///< Each with the later step.
    /// Confirmed work by its label, and by the one that the model gives it when it is not shown that video's pins.
    QHash<Pair, QList<Place>> confusions;
};

/// For one tier of every video, where an empty name means the first.
Statistics statisticsOf(Store& store, const QString& tier, const Job& job);

} // namespace warpline
