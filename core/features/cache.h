#pragma once

#include "models/common/matrix.h"

#include <QString>

#include <optional>

namespace warpline {

/// Tables that can always be rebuilt, kept by content and method so that all projects share them.
class FeatureCache {
public:
    /// In the user's cache folder.
    FeatureCache();

    /// Nothing for an entry that is missing or damaged.
    std::optional<Matrix> load(const QString& fingerprint, QStringView method) const;
    void save(const QString& fingerprint, QStringView method, const Matrix& table) const;
    bool contains(const QString& fingerprint, QStringView method) const;

    /// Makes the cache's folder, for its owner alone: what is derived from private footage stays private.
    QString privateFolder() const;

private:
    QString pathOf(const QString& fingerprint, QStringView method) const;

    QString folder_;
};

} // namespace warpline
