#pragma once

#include "core/common/text.h"

#include <QSettings>

namespace warpline {

/// This person's preferences: keys, theme, layout and recent projects. Only the window uses them.
inline QSettings settings() {
    return QSettings(u"warpline"_s, u"warpline"_s);
}

} // namespace warpline
