#include "core/use_cases/project_place.h"

#include "core/common/files.h"
#include "core/common/text.h"

#include <QDir>
#include <QStandardPaths>

namespace warpline {

QString projectPlaceFor(const QString& path) {
    const QFileInfo given(absolutePath(path));
    const QDir folder(given.isDir() ? given.filePath() : given.path());
    if (const QFileInfoList projects = folder.entryInfoList({u"*.warpline"_s}, QDir::Files, QDir::Time);
        !projects.isEmpty()) {
        return projects.first().filePath();
    }
    // Root may write anywhere, but a folder that is marked read-only is meant to stay as it is.
    if (const QFileInfo info(folder.path()); info.isWritable() && info.permission(QFile::WriteOwner)) {
        return folder.filePath(folder.dirName() + u".warpline"_s);
    }
    const QString data = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation);
    return u"%1/warpline/projects/%2/%3.warpline"_s.arg(data, fingerprintOf(folder.path().toUtf8()).left(8),
                                                        folder.dirName());
}

} // namespace warpline
