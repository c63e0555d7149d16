#pragma once

#include "core/common/settings.h"
#include "core/use_cases/align.h"

namespace warpline {

inline bool usesAppearance() {
    return settings().value("appearance", true).toBool();
}

inline DeviceChoice chosenDevice() {
    return static_cast<DeviceChoice>(
        std::clamp(settings().value("device").toInt(), 0, static_cast<int>(DeviceChoice::Cuda)));
}

/// Appearance is measured apart from fits, so that they never wait for it.
inline AlignRequest alignRequestFromSettings(Effort effort) {
    return {{}, chosenDevice(), usesAppearance() ? FeatureChoice::AtHand : FeatureChoice::Motion, effort};
}

} // namespace warpline
