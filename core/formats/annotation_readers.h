#pragma once

#include "core/formats/annotation_file.h"

/// The readers behind readAnnotations().
namespace warpline {

QList<WrittenTier> readEaf(const QString& path);
QList<WrittenTier> readTextGrid(const QString& path);
/// WebVTT or SubRip.
QList<WrittenTier> readSubtitles(const QString& path);
/// Our own table of segments, or any with a label, a start and an end in frames or seconds.
QList<WrittenTier> readSegmentTable(const QString& path);
/// MS-TCN's label for each frame, or Breakfast's ranges.
QList<WrittenTier> readFrameRanges(const QString& path);

} // namespace warpline
