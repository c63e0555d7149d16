#pragma once

#include "core/formats/export_format.h"

namespace warpline {

// Each of these writes a file a tier.

QList<ExportedFile> writeWebVtt(const QList<ExportedTier>& tiers, const QList<Label>& labels, Report& report);
QList<ExportedFile> writeSubRip(const QList<ExportedTier>& tiers, const QList<Label>& labels, Report& report);

} // namespace warpline
