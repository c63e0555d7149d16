#pragma once

#include <QtGlobal>

namespace warpline {

/// This person's choices for every cache, which the window and the command line share.
struct CacheSettings {
    static constexpr double kGigabyte = 1e9;
    static constexpr double kMostGigabytes = 1e6;

    qint64 limit = 20'000'000'000; ///< In bytes, for each cache.
    bool isOffline = false;        ///< If so, nothing is downloaded.

    static CacheSettings load();
    /// Throws a Failure if they cannot be stored.
    void save() const;
};

} // namespace warpline
