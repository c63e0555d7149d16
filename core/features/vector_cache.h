#pragma once

#include "core/store/sqlite.h"

#include <mutex>
#include <optional>
#include <span>

namespace warpline {

/// Like the FeatureCache, for the vectors of words, which are too small and many for a file each. All projects share
/// it, so nothing of footage belongs here. Any number of threads may share one.
class VectorCache {
public:
    static QString path();

    /// Fills `vector` and returns true if there is an intact one of that length.
    bool load(const QString& key, std::span<float> vector);
    void save(const QString& key, std::span<const float> vector);

private:
    /// If the file turns out to be damaged, it is started afresh.
    void use(const std::function<void(Database&)>& work);

    std::mutex mutex_;
    std::optional<Database> database_;
};

} // namespace warpline
