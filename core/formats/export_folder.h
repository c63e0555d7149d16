#pragma once

#include "core/formats/export_format.h"
#include "core/jobs/job.h"

#include <QJsonObject>

namespace warpline {

/// An export would replace a file that is not an untouched earlier export. Nothing has been written.
class WouldOverwrite : public Failure {
public:
    using Failure::Failure;
};

struct ExportTarget {
    QString folder;
    QString format;
    bool mayOverwrite = false;
    QStringList sources; ///< Files that are never replaced: the project, and what it was made from.
};

/// Writes the files, each atomically, and a manifest with `facts` and their checksums. By that, the next export in this
/// format knows which files are its own to replace or, if they are no longer wanted, remove.
void writeExportFolder(const ExportTarget& target, const QList<ExportedFile>& files, QJsonObject facts, const Job& job);

bool isExportFolder(const QString& path);

} // namespace warpline
