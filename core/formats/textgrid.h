#pragma once

#include "core/formats/export_format.h"

namespace warpline {

/// Praat's long form: a file a video.
QList<ExportedFile> writeTextGrid(const QList<ExportedTier>& tiers, const QList<Label>& labels, Report& report);

} // namespace warpline
