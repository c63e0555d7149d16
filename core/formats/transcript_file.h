#pragma once

#include "core/formats/transcript.h"

namespace warpline {

struct TranscriptFile {
    /// One with no video name for a list, or one for each video and tier of a table, in the order first seen.
    QList<WrittenTranscript> transcripts;
    bool hasTimes = false; ///< Whether it is a table of timed annotations, of which only the order was read.
    Report report;
};

/// The same text for every way of naming one video, and nothing for a name that fits none.
using VideoLookup = std::function<std::optional<QString>(const QString&)>;

/// Reads a list of steps, or a table of videos and steps. `lookUp` lets a table do without a header.
/// Throws a Failure that names the file, the line and the cause.
TranscriptFile readTranscriptFile(const QString& path, const VideoLookup& lookUp);

/// The headings that mean "video".
const QStringList& videoHeadings();

} // namespace warpline
