#pragma once

#include "core/jobs/job.h"
#include "core/store/store.h"

namespace warpline {

struct AlignmentResult {
    qsizetype videos = 0;
    qsizetype withoutTranscript = 0;
    Report report;

    QString summary() const;
};

/// Refits to all transcripts and pins, and aligns every tier that has steps, or only those named `tier`.
/// Tiers of one name share a model, if their videos have one kind of features.
AlignmentResult alignProject(Store& store, const QString& tier, const Job& job);

} // namespace warpline
