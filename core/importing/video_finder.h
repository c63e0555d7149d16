#pragma once

#include "core/annotation/project.h"

namespace warpline {

/// Finds videos by the names and paths that other tools give them, whatever folders come before.
class VideoFinder {
public:
    explicit VideoFinder(const Project& project);

    /// The index in the project. Nothing if no video fits, or several do.
    std::optional<qsizetype> find(const QString& path) const;

private:
    std::optional<qsizetype> findKey(const QString& key) const;

    QHash<QString, qsizetype> byName_;
    QMultiHash<QString, qsizetype> byStem_;
};

} // namespace warpline
