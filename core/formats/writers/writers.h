#pragma once

#include "core/formats/export_format.h"

/// The writers behind exportFormats(). The tiers of one video come together, and outlive the files.
namespace warpline {

using Writer = QList<ExportedFile>(const QList<ExportedTier>& tiers, const QList<Label>& labels);

constexpr std::int64_t kEpicGrain = 10; ///< In milliseconds.

Writer writeSegmentCsv;
Writer writeOwnJson;
Writer writeEaf;
Writer writeTextGrid;
Writer writeWebVtt;
Writer writeSubRip;
Writer writeBorisProject;
Writer writeBorisTabular;
Writer writeBorisAggregated;
Writer writeLabelStudio;
Writer writeVia;
Writer writeActivityNet;
Writer writeEpic;
Writer writeBreakfast;
Writer writeMstcn;
Writer writeClips;
Writer writeLabelledVideos;
Writer writeVocabulary;

} // namespace warpline
