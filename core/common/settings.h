#pragma once

#include "core/common/text.h"

#include <QSettings>

namespace warpline {

/// This person's preferences: name, language, keys, theme, device, layout and recent projects.
inline QSettings settings() {
    return QSettings(u"warpline"_s, u"warpline"_s);
}

} // namespace warpline
