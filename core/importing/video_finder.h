#pragma once

#include "core/annotation/project.h"
#include "core/importing/scan.h"

namespace warpline {

/// Finds videos by the names and paths that other tools give them, whatever folders come before.
class VideoFinder {
public:
    explicit VideoFinder(const Project& project);

    /// The index in the project. Nothing if no video fits, or several do.
    std::optional<qsizetype> find(const QString& path) const;
    /// Whether the path ends with a video's whole name, folders included.
    bool isExact(const QString& path) const { return findExactly(pairingKey(path)).has_value(); }

private:
    std::optional<qsizetype> findExactly(const QString& key) const;
    std::optional<qsizetype> findKey(const QString& key) const;

    QHash<QString, qsizetype> byName_;
    QMultiHash<QString, qsizetype> byStem_;
};

} // namespace warpline
