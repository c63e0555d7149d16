#pragma once

#include "core/formats/export_format.h"

namespace warpline {

QList<ExportedFile> writeSegmentCsv(const QList<ExportedTier>& tiers, const QList<Label>& labels, Report& report);

} // namespace warpline
