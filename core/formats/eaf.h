#pragma once

#include "core/formats/export_format.h"

namespace warpline {

/// ELAN's format 3.0: a file a video, with the labels as a controlled vocabulary.
QList<ExportedFile> writeEaf(const QList<ExportedTier>& tiers, const QList<Label>& labels, Report& report);

} // namespace warpline
