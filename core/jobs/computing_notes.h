#pragma once

#include "core/common/report.h"
#include "models/device/device.h"

namespace warpline {

/// What a person should know of how some work was done.
struct ComputingNotes {
    QString device;       ///< The graphics card that did the work, if one did.
    QString deviceFault;  ///< Says why, if the card was given up.
    QString noAppearance; ///< Says why, if the image model could not be had.
    Report report;

    void note(const DeviceReport& used);
    void add(const ComputingNotes& more);
};

} // namespace warpline
