#pragma once

#include "core/jobs/job.h"
#include "core/store/store.h"

namespace warpline {

struct PinResult {
    qsizetype pins = 0;
    qsizetype videos = 0; ///< Those that gained a pin.
    Report report;

    QString summary() const;
};

/// Adds a table's pins as one edit, and re-aligns their videos with the last model, as a correction in the window does.
/// One bad or contradicting row refuses the whole file.
PinResult addPins(Store& store, const QString& file, const QString& tier, const Job& job);

} // namespace warpline
