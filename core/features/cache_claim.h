#pragma once

#include "core/annotation/project.h"
#include "core/features/cache.h"

#include <QDeadlineTimer>
#include <QSet>
#include <QTemporaryFile>

#include <mutex>

namespace warpline {

/// The content of a project's videos and examples, by which the cache knows them.
QSet<QString> fingerprintsOf(const Project& project);

/// While one lives, no program evicts what was derived from this footage. So a job may need more than the limit.
class CacheClaim {
public:
    /// `others` are the fingerprints of files that are not in the project.
    explicit CacheClaim(const Project& project, const QSet<QString>& others = {});

    /// Evicts what nobody has claimed, the least recently used first, until the cache is within its limit.
    void trim() const;
    /// The same at most twice a minute, since it reads the whole folder. Any thread may call it.
    void trimNowAndThen();

private:
    FeatureCache cache_;
    QSet<QString> fingerprints_;
    QTemporaryFile notice_; ///< Lists them for other programs, and is locked for as long as it counts.
    std::mutex mutex_;
    QDeadlineTimer nextTrim_;
};

} // namespace warpline
