#include "core/common/files.h"

#include "core/common/failure.h"

#include <QDir>
#include <QSaveFile>
#include <QStringDecoder>

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace warpline {
namespace {

constexpr qint64 kMegabyte = 1 << 20;
constexpr qint64 kLargestText = 256 * kMegabyte;

void openToRead(QFile& file) {
    if (!QFileInfo(file).isFile()) {
        throw Failure(file.fileName(), Text::tr("there is no such file."));
    }
    if (!file.open(QIODevice::ReadOnly)) {
        throw Failure(file.fileName(), Text::tr("cannot be read: %1.").arg(file.errorString()));
    }
}

QString hex(XXH128_hash_t hash) {
    XXH128_canonical_t bytes{};
    XXH128_canonicalFromHash(&bytes, hash);
    return QString::fromLatin1(QByteArrayView(bytes.digest, sizeof bytes).toByteArray().toHex());
}

} // namespace

MappedFile::MappedFile(const QString& path) : file_(path) {
    openToRead(file_);
    if (file_.size() > 0) {
        const uchar* data = file_.map(0, file_.size());
        if (data == nullptr) {
            throw Failure(path, Text::tr("cannot be read: %1.").arg(file_.errorString()));
        }
        bytes_ = QByteArrayView(data, file_.size());
    }
}

QString readText(const QString& path) {
    const MappedFile file(path);
    if (file.bytes().size() > kLargestText) {
        throw Failure(path, Text::tr("is larger than the %1 MB allowed for text.").arg(kLargestText / kMegabyte));
    }
    QStringDecoder decoder(QStringConverter::encodingForData(file.bytes()).value_or(QStringConverter::Utf8),
                           QStringConverter::Flag::Stateless);
    QString text = decoder(file.bytes());
    text.replace(u"\r\n"_s, u"\n"_s).replace(u'\r', u'\n');
    if (decoder.hasError() || text.contains(QChar::Null)) {
        const qsizetype bad = text.indexOf(decoder.hasError() ? QChar::ReplacementCharacter : QChar::Null);
        throw Failure(path, text.left(bad).count(u'\n') + 1,
                      Text::tr("this is not UTF-8 text. Save the file as UTF-8."));
    }
    return text;
}

void writeAtomically(const QString& path, QByteArrayView bytes) {
    QDir().mkpath(QFileInfo(path).absolutePath());
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes.data(), bytes.size()) != bytes.size() || !file.commit()) {
        throw Failure(path, Text::tr("cannot be written: %1.").arg(file.errorString()));
    }
}

QString fingerprintOfFile(const QString& path) {
    QFile file(path);
    openToRead(file);
    XXH3_state_t state{};
    XXH3_128bits_reset(&state);
    while (!file.atEnd()) {
        const QByteArray block = file.read(kMegabyte);
        if (block.isEmpty()) {
            throw Failure(path, Text::tr("cannot be read: %1.").arg(file.errorString()));
        }
        XXH3_128bits_update(&state, block.constData(), block.size());
    }
    return hex(XXH3_128bits_digest(&state));
}

QString fingerprintOf(QByteArrayView bytes) {
    return hex(XXH3_128bits(bytes.data(), bytes.size()));
}

bool looksLikeProject(const QString& path) {
    QFile file(path);
    return path.endsWith(u".warpline", Qt::CaseInsensitive) ||
           (QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && file.read(15) == "SQLite format 3");
}

QString absolutePath(const QString& path) {
    return QDir::cleanPath(QFileInfo(path).absoluteFilePath());
}

} // namespace warpline
