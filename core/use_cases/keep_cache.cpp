#include "core/use_cases/keep_cache.h"

#include "core/features/cache_claim.h"
#include "core/features/vector_cache.h"

#include <QLocale>

namespace warpline {
namespace {

void removeFromCache(QFile& file, Report& report) {
    if (!file.remove() && file.exists()) {
        report.fail(file.fileName(), Text::tr("cannot be removed: %1.").arg(file.errorString()));
    }
}

Report moveEntries(const FeatureCache& from, const FeatureCache& to, const QSet<QString>& fingerprints,
                   const Job& job) {
    const QDir target(to.privateFolder());
    if (!target.exists()) {
        throw Failure(target.path(), Text::tr("cannot be made. Check that you may write there."));
    }
    Report report;
    const QFileInfoList entries = from.entries();
    for (double done = 0; const QFileInfo& entry : entries) {
        job.progress(Text::tr("Moving the cache"), done++ / static_cast<double>(entries.size()));
        // One that cannot be moved must not stay behind, and can be rebuilt.
        if (QFile file(entry.filePath()); fingerprints.contains(FeatureCache::fingerprintIn(entry)) &&
                                          !file.rename(target.filePath(entry.fileName()))) {
            removeFromCache(file, report);
        }
    }
    return report;
}

} // namespace

CacheStatus cacheStatusOf(const Project& project) {
    const FeatureCache cache = FeatureCache::of(project.path);
    CacheStatus status{cache.folder(), cache != FeatureCache::shared()};
    for (const QFileInfo& entry : cache.entries()) {
        ++status.entries;
        status.bytes += entry.size();
    }
    return status;
}

QString sizeText(qint64 bytes) {
    return QLocale().formattedDataSize(bytes, 1, QLocale::DataSizeSIFormat);
}

void trimCache(const Project& project) {
    CacheClaim(project).trim();
}

Report clearCache(const Project& project) {
    const FeatureCache cache = FeatureCache::of(project.path);
    QFileInfoList files = cache.entries();
    if (cache == FeatureCache::shared()) {
        files << QFileInfo(VectorCache::path());
    }
    Report report;
    for (const QFileInfo& each : std::as_const(files)) {
        QFile file(each.filePath());
        removeFromCache(file, report);
    }
    return report;
}

Report keepCacheBeside(const Project& project, bool isBeside, const Job& job) {
    const FeatureCache own = FeatureCache::beside(project.path);
    if (isBeside) {
        return moveEntries(FeatureCache::shared(), own, fingerprintsOf(project), job);
    }
    if (FeatureCache::of(project.path) != own) {
        return {};
    }
    Report report = moveEntries(own, FeatureCache::shared(), fingerprintsOf(project), job);
    report.add(clearCache(project));
    trimCache(project); // for the notices that killed programs have left
    if (!QDir().rmdir(own.folder()) && !QFile::remove(own.folder())) {
        report.fail(own.folder(), Text::tr("is in use or holds other files, so the project's cache stays there."));
    }
    return report;
}

} // namespace warpline
