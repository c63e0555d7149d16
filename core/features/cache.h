#pragma once

#include "models/common/matrix.h"

#include <QFileInfo>

#include <optional>

namespace warpline {

/// Tables that can always be rebuilt, kept by content and method. Each is a file that only its owner can read.
class FeatureCache {
public:
    explicit FeatureCache(QString folder) : folder_(std::move(folder)) {}

    /// Where all that is derived from this project's footage belongs: beside it if that folder exists, else shared.
    static FeatureCache of(const QString& projectPath);
    static FeatureCache beside(const QString& projectPath);
    static FeatureCache shared();
    /// For the downloaded models and what is learned from text. It has no limit.
    static FeatureCache ofModels();

    /// Nothing for an entry that is missing or damaged. A damaged one is removed, and an intact one counts as used.
    std::optional<Matrix> load(const QString& fingerprint, QStringView method) const;
    void save(const QString& fingerprint, QStringView method, const Matrix& table) const;
    bool contains(const QString& fingerprint, QStringView method) const;

    /// The least recently used first. Other files in the folder are never among them.
    QFileInfoList entries() const;
    static QString fingerprintIn(const QFileInfo& entry) { return entry.baseName(); }

    const QString& folder() const { return folder_; }
    /// Makes the folder, for its owner alone: what is derived from private footage stays private.
    QString privateFolder() const;

    friend bool operator==(const FeatureCache&, const FeatureCache&) = default;

private:
    QString pathOf(const QString& fingerprint, QStringView method) const;

    QString folder_;
};

} // namespace warpline
