#pragma once

#include "core/formats/export_format.h"

namespace warpline {

inline constexpr QStringView kMstcnBackground = u"background";

QList<ExportedFile> writeMstcn(const QList<ExportedTier>& tiers, const QList<Label>& labels, Report& report);

/// Reads one label a line, or a file of predictions with a "Frame level recognition" heading.
QStringList readFrameLabels(const QString& path);

} // namespace warpline
