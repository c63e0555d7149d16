#pragma once

#include "core/common/report.h"
#include "models/common/index.h"

#include <variant>

namespace warpline {

/// As a file gives it: not at all, as a time in the video, or as a frame.
using Moment = std::variant<std::monostate, Seconds, Frame>;

struct WrittenEntry {
    QString text;
    Moment start;
    Moment end;
    bool isSuggested = false;
};

/// A row of timed entries, which may overlap.
struct WrittenTier {
    QString name; ///< Empty in a format that has none.
    QList<WrittenEntry> entries;
    QList<WrittenEntry> points;
    QString video; ///< The name that the file gives for it, if any.
};

/// Whether a file that is met in a folder is meant as timed annotations.
bool looksLikeAnnotations(const QString& path);

/// Reads any known format, by the file's ending. Throws a Failure with the file, the line and the cause.
QList<WrittenTier> readAnnotations(const QString& path);

} // namespace warpline
