#include "core/formats/export_folder.h"

#include "core/common/files.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>

#include <unistd.h>

#include <filesystem>
#include <future>
#include <ranges>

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
    return checksum.isString() && QFileInfo(path).isFile() && fingerprintOfFile(path) == checksum.toString();
}

QJsonObject manifestOf(const QDir& folder) {
    const QString path = folder.filePath(kManifest.toString());
    return QFileInfo(path).isFile() ? QJsonDocument::fromJson(readText(path).toUtf8()).object() : QJsonObject();
}

QSet<QString> canonicalPaths(const QStringList& paths) {
    QSet<QString> all;
    std::ranges::for_each(paths, [&](const QString& path) { all << QFileInfo(path).canonicalFilePath(); });
    return all;
}

void requireUnprotected(const QString& path, const QSet<QString>& sources) {
    if (sources.contains(QFileInfo(path).canonicalFilePath()) || looksLikeProject(path)) {
        throw Failure(path, Text::tr("belongs to the project, so an export cannot replace it."));
    }
    if (QFileInfo(path).isDir()) {
        throw Failure(path, Text::tr("is a folder, which an export cannot replace."));
    }
}

WouldOverwrite alreadyExists(const QString& path) {
    return {path, Text::tr("already exists, and is not an unchanged export. Nothing was written.")};
}

Failure unwritable(const QString& path, const QString& cause) {
    return {path, Text::tr("cannot be written: %1.").arg(cause)};
}

void writeUnsynced(const QString& path, const QByteArray& content) {
    QFile file(path);
    const bool isWritten = file.open(QIODevice::WriteOnly) && file.write(content) == content.size() && file.flush();
    if (isWritten) {
        file.close(); // where a network file system reports that it is full
    }
    if (!isWritten || file.error() != QFile::NoError) {
        throw unwritable(path, file.errorString());
    }
}

/// A disk serves the requests that wait together with one flush, so many threads are quicker even on one core.
void syncToDisk(const QStringList& paths, const Job& job) {
    constexpr qsizetype kWaiters = 16;
    const auto syncShare = [&](qsizetype first) {
        for (qsizetype index = first; index < paths.size(); index += kWaiters) {
            job.throwIfCancelled();
            QFile file(paths[index]);
            if (!file.open(QIODevice::ReadWrite | QIODevice::ExistingOnly) || fsync(file.handle()) != 0) {
                throw unwritable(paths[index], qt_error_string());
            }
        }
    };
    std::vector<std::future<void>> waiters(std::min(kWaiters, paths.size()));
    for (const auto& [first, waiter] : std::views::enumerate(waiters)) {
        waiter = std::async(std::launch::async, syncShare, first);
    }
    for (std::future<void>& waiter : waiters) {
        waiter.get();
    }
}

/// Makes the files in a folder of their own, under their numbers, and returns their checksums once all are on disk.
QJsonObject stage(const QList<ExportedFile>& files, const QTemporaryDir& staging, const Job& job) {
    QVariantMap checksums;
    QStringList paths;
    for (qsizetype index = 0; index < files.size(); ++index) {
        const auto& [name, content, make] = files[index];
        const auto progress = [&](double share) {
            job.progress(Text::tr("Exporting"),
                         (static_cast<double>(index) + share) / static_cast<double>(files.size()));
        };
        progress(0);
        const QString& path = paths.emplace_back(staging.filePath(QString::number(index)));
        if (make) {
            make(path, progress);
        } else {
            writeUnsynced(path, content);
        }
        checksums.insert(name, make ? fingerprintOfFile(path) : fingerprintOf(content));
    }
    syncToDisk(paths, job);
    return QJsonObject::fromVariantMap(checksums);
}

void moveIntoPlace(const QList<ExportedFile>& files, const QTemporaryDir& staging, const QDir& folder) {
    for (const ExportedFile& file : files) {
        if (const QString home = QFileInfo(pathInside(folder, file.name)).absolutePath(); !QDir().mkpath(home)) {
            throw Failure(home, Text::tr("cannot be made as a folder. Nothing was written."));
        }
    }
    for (qsizetype index = 0; index < files.size(); ++index) {
        const QString path = pathInside(folder, files[index].name);
        std::error_code error;
        std::filesystem::rename(QFileInfo(staging.filePath(QString::number(index))).filesystemFilePath(),
                                QFileInfo(path).filesystemFilePath(), error);
        if (error) {
            throw unwritable(path, QString::fromStdString(error.message()));
        }
    }
}

} // namespace

void writeExportFolder(const ExportTarget& target, const QList<ExportedFile>& files, QJsonObject facts,
                       const Job& job) {
    if (QFileInfo(target.folder).isFile()) {
        throw Failure(target.folder, Text::tr("is a file. An export needs a folder."));
    }
    const QDir folder(target.folder);
    QJsonObject manifest = manifestOf(folder);
    const QJsonObject earlier = manifest.value(target.format)[u"files"].toObject();
    const QSet<QString> sources = canonicalPaths(target.sources);
    for (const auto& [name, content, make] : files) {
        if (const QString path = pathInside(folder, name); QFileInfo::exists(path)) {
            requireUnprotected(path, sources);
            if (!target.mayOverwrite && !holds(path, earlier[name]) && (make || !holds(path, fingerprintOf(content)))) {
                throw alreadyExists(path);
            }
        }
    }

    QDir().mkpath(folder.absolutePath());
    const QTemporaryDir staging(folder.filePath(u".unfinished-XXXXXX"_s));
    if (!staging.isValid()) {
        throw unwritable(target.folder, staging.errorString());
    }
    const QJsonObject checksums = stage(files, staging, job);
    moveIntoPlace(files, staging, folder);
    for (auto entry = earlier.begin(); entry != earlier.end(); ++entry) {
        const QString path = pathInside(folder, entry.key());
        if (!checksums.contains(entry.key()) && holds(path, entry.value()) &&
            !sources.contains(QFileInfo(path).canonicalFilePath())) {
            QFile::remove(path);
        }
    }
    facts.insert(u"files", checksums);
    manifest.insert(target.format, facts);
    writeAtomically(folder.filePath(kManifest.toString()), QJsonDocument(manifest).toJson());
}

bool isExportFolder(const QString& path) {
    return QDir(path).exists(kManifest.toString());
}

QStringList exportedFilesIn(const QString& folder) {
    QStringList paths;
    const QJsonObject manifest = manifestOf(folder);
    for (const QString& format : manifest.keys()) {
        std::ranges::transform(manifest[format][u"files"].toObject().keys(), std::back_inserter(paths),
                               std::bind_front(pathInside, QDir(folder)));
    }
    return paths;
}

QStringList sourcesOf(const Project& project) {
    QStringList sources{project.path};
    for (const auto& [video, tiers] : project.videos) {
        sources << project.resolve(video.mediaPath) << project.resolve(video.featuresPath);
    }
    std::ranges::for_each(project.examples, [&](const Example& each) { sources << project.resolve(each.path); });
    return sources;
}

void requireWritable(const QString& path, const QStringList& sources, bool mayOverwrite) {
    if (QFileInfo::exists(path)) {
        requireUnprotected(path, canonicalPaths(sources));
        if (!mayOverwrite) {
            throw alreadyExists(path);
        }
    }
}

bool ExportNotes::leavesTimeOpen(const QString& file, const QString& video, const QString& tier) {
    // A video's name may have folders in it, and then so has its file's. MS-TCN adds one more.
    QDir folder = QFileInfo(file).dir();
    for (qsizetype up = 0; up <= video.count(u'/') + 1; ++up, folder.cdUp()) {
        if (!manifests_.contains(folder.path())) {
            manifests_.insert(folder.path(), manifestOf(folder));
        }
        const QJsonObject manifest = manifests_.value(folder.path());
        for (const QString& format : manifest.keys()) {
            const QJsonValue facts = manifest[format];
            const QJsonArray tiers = facts[u"open_tiers"][video].toArray();
            if (facts[u"files"][folder.relativeFilePath(file)].isString() && !tiers.isEmpty() &&
                (tier.isEmpty() || tiers.contains(tier))) {
                return true;
            }
        }
    }
    return false;
}

} // namespace warpline
