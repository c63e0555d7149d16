#pragma once

#include "widgets/analysis/label_chart.h"

namespace warpline {

/// Confusions, accuracy by label, durations and transitions.
QList<LabelChart::Kind> chartKinds();

} // namespace warpline
