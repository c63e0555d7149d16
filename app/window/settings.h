#pragma once

#include "core/use_cases/align.h"

#include <QSettings>

namespace warpline {

/// This person's preferences: language, keys, theme, device, layout and recent projects.
inline QSettings settings() {
    return QSettings(u"warpline"_s, u"warpline"_s);
}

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
