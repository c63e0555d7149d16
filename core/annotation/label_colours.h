#pragma once

#include "core/annotation/records.h"

#include <QColor>
#include <QHash>

namespace warpline {

/// Each label's own colour, or one that shares its hue with the labels of the same verb and differs in lightness.
QHash<LabelId, QColor> labelColours(const QList<Label>& labels);

/// `share` of the way from one colour to the other.
QColor mixed(const QColor& from, const QColor& to, double share);

/// Black or white, whichever reads better on `background`.
QColor inkOn(const QColor& background);

} // namespace warpline
