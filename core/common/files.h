#pragma once

#include <QByteArray>
#include <QFile>
#include <QString>

namespace warpline {

// All of these throw a Failure that names the file.

/// A file's bytes, mapped into memory for as long as this lives.
class MappedFile {
public:
    explicit MappedFile(const QString& path);
    QByteArrayView bytes() const { return bytes_; }

private:
    QFile file_;
    QByteArrayView bytes_;
};

/// UTF-8, or what a byte order mark says, with every kind of line end turned into '\n'.
QString readText(const QString& path);

/// Afterwards the file is either whole or as it was. Missing folders are made.
void writeAtomically(const QString& path, QByteArrayView bytes);

/// A hash of the whole content, which finds a file again after a move and keys the cache.
QString fingerprintOfFile(const QString& path);
QString fingerprintOf(QByteArrayView bytes);

/// By its ending or, for any other, by its first bytes.
bool looksLikeProject(const QString& path);

/// An absolute path with no "." or ".." in it. Links are kept, since people name videos by them.
QString absolutePath(const QString& path);

} // namespace warpline
