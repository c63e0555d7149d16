#pragma once

#include "core/training/examination.h"

namespace warpline {

/// What is listed of a version.
struct VersionSummary {
    VersionNumber number;
    QString scope;
    QDateTime time;
    bool isInUse = false;

    d3tw::Recipe recipe;
    std::vector<d3tw::Loss> losses;
    qsizetype videos = 0;
    bool isImported = false;
    Examination examination;

    static VersionSummary of(const Version& version);
    static VersionSummary from(const ShelvedVersion& shelved);
    QJsonObject json() const;

    QString tier() const { return scope.section(u'/', 1); }
    /// Such as "91.2% against 89.0%", or "unchecked".
    QString scoreText() const;

    static QStringList headings();
    QStringList cells() const;
};

/// The recipes that a person can choose, by name. The first is the default.
const QList<std::pair<QString, d3tw::Recipe>>& namedRecipes();
/// Whatever its seed and epochs.
QString nameOf(d3tw::Recipe recipe);

} // namespace warpline
