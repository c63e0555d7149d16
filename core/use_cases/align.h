#pragma once

#include "core/jobs/job.h"
#include "core/store/store.h"
#include "models/device/device.h"

namespace warpline {

struct AlignRequest {
    QString tier; ///< Empty for all.
    DeviceChoice device = DeviceChoice::Automatic;
};

struct AlignmentResult {
    qsizetype videos = 0;
    qsizetype withoutTranscript = 0;
    QString device; ///< The graphics card that did the work, if one did.
    Report report;

    QString summary() const;
};

/// Refits to all transcripts and pins, and aligns every tier that has steps, or only those of one name.
/// Tiers of one name share a model, if their videos have one kind of features.
AlignmentResult alignProject(Store& store, const AlignRequest& request, const Job& job);

} // namespace warpline
