#include "core/formats/export_folder.h"

#include "core/common/files.h"

#include <QJsonDocument>

namespace warpline {
namespace {

constexpr QStringView kManifest = u"warpline-export.json";

/// Names come from project files and manifests, which may be someone else's.
QString pathInside(const QDir& folder, const QString& name) {
    QStringList parts = name.split(u'/', Qt::SkipEmptyParts);
    std::ranges::replace(parts, u".."_s, u"__"_s);
    return folder.filePath(parts.join(u'/'));
}

bool holds(const QString& path, const QJsonValue& checksum) {
    return QFileInfo(path).isFile() && fingerprintOfFile(path) == checksum.toString();
}

} // namespace

void writeExportFolder(const ExportTarget& target, const QList<ExportedFile>& files, QJsonObject facts,
                       const Job& job) {
    if (QFileInfo(target.folder).isFile()) {
        throw Failure(target.folder, Text::tr("is a file. An export needs a folder."));
    }
    const QDir folder(target.folder);
    const QString manifestPath = folder.filePath(kManifest.toString());
    QJsonObject manifest = isExportFolder(target.folder)
                               ? QJsonDocument::fromJson(readText(manifestPath).toUtf8()).object()
                               : QJsonObject();
    const QJsonObject earlier = manifest.value(target.format).toObject().value(u"files").toObject();

    QSet<QString> sources;
    for (const QString& source : target.sources) {
        sources << QFileInfo(source).canonicalFilePath();
    }
    QJsonObject checksums;
    for (const auto& [name, content] : files) {
        const QString path = pathInside(folder, name);
        const QString checksum = fingerprintOf(content);
        checksums.insert(name, checksum);
        if (!QFileInfo::exists(path)) {
            continue;
        }
        if (sources.contains(QFileInfo(path).canonicalFilePath())) {
            throw Failure(path, Text::tr("belongs to the project, so an export cannot replace it."));
        }
        if (!target.mayOverwrite && !holds(path, earlier.value(name)) && !holds(path, checksum)) {
            throw WouldOverwrite(path,
                                 Text::tr("already exists, and is not an unchanged export. Nothing was written."));
        }
    }

    // Once writing begins it is not cancelled, so that the folder is never half one export and half another.
    job.progress(Text::tr("Exporting"), 1);
    for (const auto& [name, content] : files) {
        writeAtomically(pathInside(folder, name), content);
    }
    for (auto entry = earlier.begin(); entry != earlier.end(); ++entry) {
        const QString path = pathInside(folder, entry.key());
        if (!checksums.contains(entry.key()) && holds(path, entry.value()) &&
            !sources.contains(QFileInfo(path).canonicalFilePath())) {
            QFile::remove(path);
        }
    }
    facts.insert(u"files", checksums);
    manifest.insert(target.format, facts);
    writeAtomically(manifestPath, QJsonDocument(manifest).toJson());
}

bool isExportFolder(const QString& path) {
    return QDir(path).exists(kManifest.toString());
}

} // namespace warpline
