#pragma once

#include "core/annotation/label_colours.h"

#include <QIcon>
#include <QPalette>

namespace warpline {

enum class Theme { Light, Dark };

void applyTheme(Theme theme);

/// The colours that mean something, for a palette of either theme. Each also has a shape of its own where it is used.
struct Accents {
    explicit Accents(const QPalette& palette);

    QColor playhead;
    QColor doubt;
    QColor moved;
    QColor conflict;
    QColor confirmed;
    QColor faint; ///< For text and lines that should not draw the eye.
    QColor rule;
};

enum class Glyph { Play, Pause, StepBack, StepForward, Loop, Sound, Up, Down };

/// Drawn when shown, so it is sharp at any scale and follows the theme.
QIcon iconOf(Glyph glyph);

} // namespace warpline
