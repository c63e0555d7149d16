#pragma once

#include "core/features/samples.h"
#include "models/device/device.h"

namespace warpline {

/// All that one task on a cluster needs to know, so that it never opens the project.
struct WorkFile {
    struct Item {
        Footage footage; ///< Of its video, only the media's absolute path and its fingerprint are kept.
        MediaIndex index;
    };

    QString cacheFolder;
    QString appearanceWeights; ///< Empty to measure motion alone.
    DeviceChoice device = DeviceChoice::Automatic;
    QList<Item> items;

    /// Both throw a Failure.
    void write(const QString& path) const;
    static WorkFile read(const QString& path);
};

} // namespace warpline
