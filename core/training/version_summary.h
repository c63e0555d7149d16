#pragma once

#include "core/training/examination.h"
#include "models/dark/recipe.h"

namespace warpline {

struct RecogniserVersion;

/// Two losses for each epoch: the transcript's cost and the hinge, or the verbs' loss and the nouns'.
using Curves = std::vector<std::array<double, 2>>;

Curves curvesOf(std::span<const d3tw::Loss> losses);

/// What is listed of a version.
struct VersionSummary {
    Method method = Method::D3tw;
    VersionNumber number;
    QString scope; ///< Empty for a recogniser, which serves the whole project.
    QDateTime time;
    bool isInUse = false;

    QString recipe;
    QJsonObject settings;
    Curves losses;
    qsizetype learnedFrom = 0; ///< Videos, or for a recogniser examples.
    bool isImported = false;
    Examination examination;

    static VersionSummary of(const Version& version);
    static VersionSummary of(const RecogniserVersion& version);
    static VersionSummary from(Method method, const ShelvedVersion& shelved);
    QJsonObject json() const;

    QString tier() const { return scope.section(u'/', 1); }
    /// Such as "91.2% against 89.0%", or "unchecked".
    QString scoreText() const;

    static QStringList headings();
    QStringList cells() const;
};

template <class Recipe>
using NamedRecipes = QList<std::pair<QString, Recipe>>;

/// The recipes that a person can choose, by name. The first is the default.
const NamedRecipes<d3tw::Recipe>& namedRecipes();
const NamedRecipes<dark::Recipe>& namedRecogniserRecipes();

} // namespace warpline
