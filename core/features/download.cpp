#include "core/features/download.h"

#include "core/common/files.h"
#include "core/features/cache.h"
#include "core/features/cache_settings.h"

#include <QCryptographicHash>
#include <QDir>
#include <QEventLoop>
#include <QLockFile>
#include <QNetworkProxyFactory>
#include <QNetworkReply>
#include <QTimer>

namespace warpline {
namespace {

using namespace std::chrono_literals;

constexpr int kSilenceAllowed = 60'000; // milliseconds
constexpr int kPartialContent = 206;

/// SHA-256 of a large model takes seconds, so content that has passed is known again by its fingerprint.
bool isIntact(const QString& path, const HubFile& file) {
    if (QFileInfo(path).size() != file.size) {
        return false;
    }
    const MappedFile content(path);
    const QString fingerprint = fingerprintOf(content.bytes());
    const QString passed = QString::fromLatin1(file.sha256);
    const FeatureCache cache = FeatureCache::ofModels();
    if (cache.contains(fingerprint, passed)) {
        return true;
    }
    const bool passes = QCryptographicHash::hash(content.bytes(), QCryptographicHash::Sha256).toHex() == file.sha256;
    if (passes) {
        cache.save(fingerprint, passed, {});
    }
    return passes;
}

/// In the folder that the user has named, or else in the cache.
QString placeOf(const HubFile& file) {
    const QString relative = file.repository.section(u'/', -1) + u'/' + file.name;
    const QString named = qEnvironmentVariable("WARPLINE_MODELS");
    if (named.isEmpty()) {
        return FeatureCache::ofModels().privateFolder() + u'/' + relative;
    }
    return QDir(named).filePath(QFileInfo(QDir(named), file.name).size() == file.size ? file.name : relative);
}

/// Appends what `part` lacks.
void fetch(const HubFile& file, QFile& part, const Job& job) {
    const QString hub = qEnvironmentVariable("HF_ENDPOINT", u"https://huggingface.co"_s);
    const QUrl url(u"%1/%2/resolve/%3/%4"_s.arg(hub, file.repository, file.revision, file.name));
    QNetworkRequest request(url.adjusted(QUrl::NormalizePathSegments));
    request.setRawHeader("Range", "bytes=" + QByteArray::number(part.size()) + '-');
    request.setTransferTimeout(kSilenceAllowed);
    QNetworkProxyFactory::setUseSystemConfiguration(true);
    QNetworkAccessManager network;
    QNetworkReply* reply = network.get(request);

    QEventLoop waiting;
    QTimer pulse;
    QObject::connect(&pulse, &QTimer::timeout, &waiting, &QEventLoop::quit);
    QObject::connect(reply, &QNetworkReply::finished, &waiting, &QEventLoop::quit);
    pulse.start(100ms);
    for (bool hasBegun = false; !reply->isFinished() && part.size() <= file.size;) {
        job.progress(Text::tr("Downloading %1").arg(file.repository.section(u'/', -1)),
                     static_cast<double>(part.size()) / static_cast<double>(file.size));
        waiting.exec();
        const int status = reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
        if (status / 100 != 2 || reply->bytesAvailable() == 0) {
            continue;
        }
        if (!std::exchange(hasBegun, true) && status != kPartialContent) {
            part.resize(0); // the server sends the whole file
        }
        if (part.write(reply->readAll()) < 0 || !part.flush()) {
            throw Failure(part.fileName(), part.errorString());
        }
    }
    // What has come so far stays, for the next attempt to carry on from.
    if (part.size() < file.size) {
        throw Failure(url.host(), reply->error() != QNetworkReply::NoError ? reply->errorString()
                                                                           : Text::tr("the download was cut off."));
    }
}

} // namespace

bool isAtHand(const HubFile& file) {
    return QFileInfo::exists(placeOf(file));
}

QString obtain(const HubFile& file, const Job& job) {
    QString path = placeOf(file);
    if (!qEnvironmentVariableIsEmpty("WARPLINE_MODELS")) {
        if (!isIntact(path, file)) {
            throw Failure(path, Text::tr("is missing, damaged or not the one from %1.").arg(file.repository));
        }
        return path;
    }
    QDir().mkpath(QFileInfo(path).path());
    QLockFile lock(path + u".lock"_s);
    lock.setStaleLockTime(0);
    while (!lock.tryLock(100) && lock.error() == QLockFile::LockFailedError) {
        job.progress(Text::tr("Waiting for another download"), 0);
    }
    if (isIntact(path, file)) {
        return path;
    }
    if (QStringList{u"1"_s, u"true"_s, u"on"_s, u"yes"_s}.contains(qEnvironmentVariable("HF_HUB_OFFLINE").toLower())) {
        throw Failure(Text::tr("it has not been downloaded, and HF_HUB_OFFLINE is set."));
    }
    if (CacheSettings::load().isOffline) {
        throw Failure(Text::tr("it has not been downloaded, and Warpline is set to work offline."));
    }
    QFile part(path + u".part"_s);
    if (!part.open(QFile::Append)) {
        throw Failure(part.fileName(), part.errorString());
    }
    if (part.size() < file.size) {
        fetch(file, part, job);
    }
    if (!isIntact(part.fileName(), file)) {
        part.remove();
        throw Failure(Text::tr("what was downloaded is not %1 of %2.").arg(file.name, file.repository));
    }
    QFile::remove(path);
    if (!part.rename(path)) {
        throw Failure(path, part.errorString());
    }
    return path;
}

} // namespace warpline
