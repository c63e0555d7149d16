#include "support/scratch.h"

#include "core/common/files.h"

#include <QDir>
#include <QSettings>

namespace warpline {

Scratch::Scratch() {
    QDir().mkpath(path());
    for (const char* variable : {"XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"}) {
        qputenv(variable, folder_.filePath(QString::fromLatin1(variable)).toUtf8());
    }
    qputenv("HF_HUB_OFFLINE", "1");
    qunsetenv("WARPLINE_MODELS");
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, qEnvironmentVariable("XDG_CONFIG_HOME"));
}

QString Scratch::write(const QString& name, const QByteArray& content) const {
    writeAtomically(path(name), content);
    return path(name);
}

QByteArray Scratch::read(const QString& name) const {
    return MappedFile(path(name)).bytes().toByteArray();
}

QString sharedData(const QString& name) {
    const QDir shared(qEnvironmentVariable("WARPLINE_SHARED", QStringLiteral(WARPLINE_SOURCE_DIR "/../shared")));
    const QString folder = shared.absoluteFilePath(u"data/"_s + name);
    return QFileInfo::exists(folder) ? folder : QString();
}

} // namespace warpline
