#include "core/features/cache.h"

#include "core/common/files.h"
#include "core/common/report.h"

#include <QDir>
#include <QStandardPaths>

#include <array>
#include <cstring>

namespace warpline {
namespace {

// An entry is the checksum of the rest, the numbers of rows and columns, and the floats.
constexpr qsizetype kChecksumSize = 32;
using Shape = std::array<std::int64_t, 2>;
constexpr qsizetype kHeaderSize = kChecksumSize + sizeof(Shape);

std::optional<Matrix> parseEntry(QByteArrayView bytes) {
    if (bytes.size() < kHeaderSize ||
        fingerprintOf(bytes.sliced(kChecksumSize)).toLatin1() != bytes.first(kChecksumSize)) {
        return std::nullopt;
    }
    Shape shape{};
    std::memcpy(shape.data(), bytes.sliced(kChecksumSize).data(), sizeof shape);
    const auto [rows, columns] = shape;
    const QByteArrayView floats = bytes.sliced(kHeaderSize);
    // In doubles, which no shape can overflow.
    const double promised = static_cast<double>(rows) * static_cast<double>(columns) * sizeof(float);
    if (rows < 0 || columns < 0 || promised != static_cast<double>(floats.size())) {
        return std::nullopt;
    }
    Matrix table(rows, columns);
    std::ranges::copy(std::as_bytes(std::span(floats)), std::as_writable_bytes(table.values()).begin());
    return table;
}

} // namespace

FeatureCache FeatureCache::of(const QString& projectPath) {
    // A link to a disk that is not mounted must fail, rather than send private features to the shared folder.
    const FeatureCache own = beside(projectPath);
    const QFileInfo folder(own.folder_);
    return !projectPath.isEmpty() && (folder.isDir() || folder.isSymLink()) ? own : shared();
}

FeatureCache FeatureCache::beside(const QString& projectPath) {
    return FeatureCache(absolutePath(projectPath + u"-cache"_s));
}

FeatureCache FeatureCache::shared() {
    return FeatureCache(QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + u"/warpline"_s);
}

FeatureCache FeatureCache::ofModels() {
    return FeatureCache(shared().folder_ + u"/models"_s);
}

QString FeatureCache::pathOf(const QString& fingerprint, QStringView method) const {
    // The fingerprint comes from a project file, so it must not be able to name another folder.
    return u"%1/%2.%3.entry"_s.arg(folder_, QString::fromLatin1(fingerprint.toUtf8().toPercentEncoding({}, ".")),
                                   method);
}

bool FeatureCache::contains(const QString& fingerprint, QStringView method) const {
    return QFileInfo::exists(pathOf(fingerprint, method));
}

QFileInfoList FeatureCache::entries() const {
    // The second pattern is what a program leaves that is killed while saving.
    return QDir(folder_).entryInfoList({u"*.*.entry"_s, u"*.*.entry.??????"_s}, QDir::Files | QDir::NoSymLinks,
                                       QDir::Time | QDir::Reversed);
}

std::optional<Matrix> FeatureCache::load(const QString& fingerprint, QStringView method) const {
    const QFileInfo entry(pathOf(fingerprint, method));
    std::optional<Matrix> table;
    if (!entry.exists() || !Report().attempt([&] { table = parseEntry(MappedFile(entry.filePath()).bytes()); })) {
        return std::nullopt;
    }
    if (!table) {
        QFile::remove(entry.filePath());
        return std::nullopt;
    }
    // Many file systems do not record when a file was read.
    std::error_code ignored;
    std::filesystem::last_write_time(entry.filesystemFilePath(), std::chrono::file_clock::now(), ignored);
    return table;
}

void FeatureCache::save(const QString& fingerprint, QStringView method, const Matrix& table) const {
    const Shape shape{table.rows(), table.columns()};
    QByteArray entry(kChecksumSize, '\0');
    entry.append(QByteArrayView(std::as_bytes(std::span(shape)))).append(QByteArrayView(std::as_bytes(table.values())));
    entry.replace(0, kChecksumSize, fingerprintOf(QByteArrayView(entry).sliced(kChecksumSize)).toLatin1());

    privateFolder();
    const QString path = pathOf(fingerprint, method);
    writeAtomically(path, entry);
    QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner);
}

QString FeatureCache::privateFolder() const {
    QDir().mkpath(folder_);
    QFile::setPermissions(folder_, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    return folder_;
}

} // namespace warpline
