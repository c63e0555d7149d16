#pragma once

#include "models/alignment/ticks.h"

#include <QString>

namespace warpline {

/// Writes NumPy's array file with a row a dimension and a column a frame, as MS-TCN reads it. Each frame has the
/// sample of each part that stands for it.
void writeFrameFeatures(const QString& path, std::span<const alignment::Samples> parts, std::int64_t frames);

} // namespace warpline
