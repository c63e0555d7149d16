#pragma once

#include "core/jobs/job.h"
#include "core/review/suspicion.h"
#include "core/store/store.h"

namespace warpline {

struct CheckResult {
    QList<Suspicion> suspicions; ///< The most suspect first: one for nearly every step, and most of them unlikely.
    Report report;
};

/// Checks every aligned tier, or only those named `tier`, against its video with the last model. It changes nothing.
CheckResult checkTranscripts(Store& store, const QString& tier, const Job& job);

} // namespace warpline
