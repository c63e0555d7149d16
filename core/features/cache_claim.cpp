#include "core/features/cache_claim.h"

#include "core/common/text.h"
#include "core/features/cache_settings.h"

#include <sys/file.h>

namespace warpline {
namespace {

/// Also removes the notices of programs that were killed.
QSet<QString> claimedIn(const QDir& folder) {
    QSet<QString> claimed;
    for (const QString& name : folder.entryList({u"warpline-??????.claim"_s}, QDir::Files | QDir::NoSymLinks)) {
        QFile notice(folder.filePath(name));
        // An empty one may not have been locked yet.
        if (!notice.open(QIODevice::ReadOnly) || notice.size() == 0) {
            continue;
        }
        if (flock(notice.handle(), LOCK_SH | LOCK_NB) == 0) {
            notice.remove();
        } else {
            const QStringList listed = QString::fromUtf8(notice.readAll()).split(u'\n');
            claimed += QSet(listed.begin(), listed.end());
        }
    }
    return claimed;
}

} // namespace

QSet<QString> fingerprintsOf(const Project& project) {
    QSet<QString> fingerprints;
    for (const AnnotatedVideo& each : project.videos) {
        fingerprints << each.video.mediaFingerprint;
    }
    for (const Example& example : project.examples) {
        fingerprints << example.fingerprint;
    }
    fingerprints.remove({});
    return fingerprints;
}

CacheClaim::CacheClaim(const Project& project, const QSet<QString>& others)
    : cache_(FeatureCache::of(project.path)), fingerprints_(fingerprintsOf(project) + others) {
    if (fingerprints_.isEmpty()) {
        return;
    }
    // Where no notice can be written, nothing can be evicted either.
    notice_.setFileTemplate(cache_.privateFolder() + u"/warpline-XXXXXX.claim"_s);
    // Qt gives the file its name only when asked for it.
    if (notice_.open() && !notice_.fileName().isEmpty()) {
        flock(notice_.handle(), LOCK_EX);
        notice_.write(QStringList(fingerprints_.values()).join(u'\n').toUtf8());
        notice_.flush();
    }
}

void CacheClaim::trim() const {
    const QFileInfoList entries = cache_.entries();
    qint64 excess = -CacheSettings::load().limit;
    for (const QFileInfo& entry : entries) {
        excess += entry.size();
    }
    const QSet<QString> claimed = fingerprints_ + claimedIn(cache_.folder());
    for (const QFileInfo& entry : entries) {
        if (excess > 0 && !claimed.contains(FeatureCache::fingerprintIn(entry)) && QFile::remove(entry.filePath())) {
            excess -= entry.size();
        }
    }
}

void CacheClaim::trimNowAndThen() {
    constexpr std::chrono::seconds kBetweenTrims{30};
    if (const std::scoped_lock lock(mutex_); nextTrim_.hasExpired()) {
        trim();
        nextTrim_.setRemainingTime(kBetweenTrims);
    }
}

} // namespace warpline
