#pragma once

#include "core/annotation/project.h"
#include "core/features/cache.h"
#include "core/jobs/job.h"

/// What a person can do with a cache. An empty project stands for the shared one.
namespace warpline {

struct CacheStatus {
    QString folder;
    bool isBesideProject = false;
    qsizetype entries = 0;
    qint64 bytes = 0;
};

CacheStatus cacheStatusOf(const Project& project);

/// Such as "1.5 GB".
QString sizeText(qint64 bytes);

/// Evicts down to the limit, but nothing of this project's or of a running job's.
void trimCache(const Project& project);

/// Removes every entry, and from the shared cache the vectors of words too. Downloaded models stay.
Report clearCache(const Project& project);

/// Gives the project a cache of its own or takes that away, and moves what was derived from its footage along.
Report keepCacheBeside(const Project& project, bool isBeside, const Job& job);

} // namespace warpline
