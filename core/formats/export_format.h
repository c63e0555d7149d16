#pragma once

#include "core/annotation/segments.h"
#include "core/common/report.h"
#include "core/media/frame_times.h"

#include <algorithm>
#include <span>

namespace warpline {

/// One tier, ready to write.
struct ExportedTier {
    QString video;
    QString tier;
    FrameTimes times;
    QList<Segment> segments; ///< None is empty.
    QList<Mark> marks;
    QString media;         ///< The video's absolute path. Empty for features alone.
    QString relativeMedia; ///< The same from the folder of a file that is named after the video.

    bool hasSuggestions() const { return !std::ranges::all_of(segments, &Segment::confirmed); }
};

struct ExportedFile {
    QString name; ///< Relative to the export's folder.
    QByteArray content;
};

struct ExportFormat {
    QStringView name;
    const char* description; ///< To be translated with Text::tr.
    /// Whether it gives every frame one label. It then holds one tier, and cannot leave unreviewed time open.
    bool labelsEveryFrame;
    QList<ExportedFile> (*write)(const QList<ExportedTier>& tiers, const QList<Label>& labels, Report& report);
};

std::span<const ExportFormat> exportFormats();

} // namespace warpline
