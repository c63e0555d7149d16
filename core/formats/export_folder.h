#pragma once

#include "core/formats/export_format.h"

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

/// Writes all the files or none, and a manifest with `facts` and their checksums. By that, the next export in this
/// format knows which files are its own to replace or, if they are no longer wanted, remove.
void writeExportFolder(const ExportTarget& target, const QList<ExportedFile>& files, QJsonObject facts, const Job& job);

bool isExportFolder(const QString& path);
QStringList exportedFilesIn(const QString& folder);

/// The project, and the files that it was made from.
QStringList sourcesOf(const Project& project);

/// For an export that is one file. Throws WouldOverwrite, or a Failure if that is any project or one of `sources`.
void requireWritable(const QString& path, const QStringList& sources, bool mayOverwrite);

/// What the manifests of earlier exports say that their files cannot.
class ExportNotes {
public:
    /// Whether the time between the segments of this tier, in this file, was unreviewed when it was exported.
    bool leavesTimeOpen(const QString& file, const QString& video, const QString& tier);

private:
    QHash<QString, QJsonObject> manifests_;
};

} // namespace warpline
