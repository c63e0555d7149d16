#pragma once

#include "core/common/report.h"

namespace warpline {

enum class FileRole { Media, Features, Transcript, Vocabulary, Still, Boxes };

struct FoundFile {
    FileRole role;
    QString path;  ///< Absolute.
    QString name;  ///< Its place below the folder given, without its ending or the layout's own folders.
    bool wasNamed; ///< Given by itself, rather than met in a folder.
};

/// The files under these paths that an import can use, each once and in a fixed order.
QList<FoundFile> scanPaths(const QStringList& paths, Report& report);

/// Equal for files that belong together, side by side or in videos/, features/ and transcripts/.
QString pairingKey(const QString& path);

/// By its ending: whether it is a video or features.
bool isFootage(const QString& path);

/// The file endings of videos, without the dot.
const QStringList& mediaEndings();

} // namespace warpline
