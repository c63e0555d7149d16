#include "core/features/cache.h"

#include "core/common/failure.h"
#include "core/common/files.h"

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

} // namespace

FeatureCache::FeatureCache()
    : folder_(QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + u"/warpline"_s) {}

QString FeatureCache::pathOf(const QString& fingerprint, QStringView method) const {
    // The fingerprint comes from a project file, so it must not be able to name another folder.
    return u"%1/%2.%3"_s.arg(folder_, QString::fromLatin1(fingerprint.toUtf8().toPercentEncoding()), method);
}

bool FeatureCache::contains(const QString& fingerprint, QStringView method) const {
    return QFileInfo::exists(pathOf(fingerprint, method));
}

std::optional<Matrix> FeatureCache::load(const QString& fingerprint, QStringView method) const {
    if (!contains(fingerprint, method)) {
        return std::nullopt;
    }
    const MappedFile file(pathOf(fingerprint, method));
    const QByteArrayView bytes = file.bytes();
    if (bytes.size() < kHeaderSize ||
        fingerprintOf(bytes.sliced(kChecksumSize)).toLatin1() != bytes.first(kChecksumSize)) {
        return std::nullopt;
    }
    Shape shape{};
    std::memcpy(shape.data(), bytes.sliced(kChecksumSize).data(), sizeof shape);
    Matrix table(shape[0], shape[1]);
    if (table.values().size_bytes() != static_cast<std::size_t>(bytes.size() - kHeaderSize)) {
        return std::nullopt;
    }
    std::memcpy(table.values().data(), bytes.sliced(kHeaderSize).data(), table.values().size_bytes());
    return table;
}

void FeatureCache::save(const QString& fingerprint, QStringView method, const Matrix& table) const {
    const Shape shape{table.rows(), table.columns()};
    QByteArray entry(kChecksumSize, '\0');
    entry.append(QByteArrayView(std::as_bytes(std::span(shape)))).append(QByteArrayView(std::as_bytes(table.values())));
    entry.replace(0, kChecksumSize, fingerprintOf(QByteArrayView(entry).sliced(kChecksumSize)).toLatin1());

    privateFolder();
    writeAtomically(pathOf(fingerprint, method), entry);
}

QString FeatureCache::privateFolder() const {
    QDir().mkpath(folder_);
    QFile::setPermissions(folder_, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    return folder_;
}

} // namespace warpline
