#pragma once

#include "core/formats/annotation_file.h"

/// The readers behind readAnnotations().
namespace warpline {

struct Source : ReadingAids {
    QString path;
};

constexpr qint64 kLargestAnnotations = 256'000'000;
/// No time or frame is larger, which keeps all arithmetic on them in range.
constexpr double kBeyondAllTimes = 1e12;

inline Failure tooLarge(const QString& path) {
    return {path,
            Text::tr("is larger than a file of annotations may be (%1 MB).").arg(kLargestAnnotations / 1'000'000)};
}

inline Failure unknownFormat(const QString& path) {
    return {path, Text::tr("is in no known format of annotations. Those are ELAN, Praat, WebVTT, SubRip, BORIS, Label "
                           "Studio's full JSON, VIA 3, ActivityNet, EPIC-KITCHENS, Charades, Breakfast, MS-TCN, and "
                           "Warpline's CSV and JSON.")};
}

/// Annotations, or a controlled vocabulary alone.
void readEaf(const Source& source, AnnotationFile& file);
void readTextGrid(const Source& source, AnnotationFile& file);
/// WebVTT or SubRip.
void readSubtitles(const Source& source, AnnotationFile& file);
/// MS-TCN's label for each frame or its mapping, or Breakfast's ranges.
void readFrameRanges(const Source& source, AnnotationFile& file);
/// MS-TCN's list of the videos in a split.
void readBundle(const Source& source, AnnotationFile& file);
/// These tell the formats apart by their columns, or by their keys.
void readAnyTable(const Source& source, AnnotationFile& file);
void readAnyJson(const Source& source, AnnotationFile& file);

} // namespace warpline
