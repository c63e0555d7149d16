#pragma once

#include "core/annotation/records.h"

#include <QDir>
#include <QHash>
#include <QList>

namespace warpline {

/// Where a model put one step.
struct Suggestion {
    FrameRange frames;      ///< Empty for an optional step that it left out.
    double doubtBefore = 0; ///< The frames expected on the wrong side of the transition into the step.
    double doubtAfter = 0;

    friend bool operator==(const Suggestion&, const Suggestion&) = default;
};

/// What a model suggests for one tier. It is derived: never undone or merged, only replaced.
struct Alignment {
    EditId revision; ///< The tier's revision that it was made for.
    QHash<StepId, Suggestion> steps;
};

/// A tier with all that is on it.
struct Annotation {
    Tier tier;
    EditId revision; ///< The last edit that changed the tier or its steps.
    QList<Step> steps;
    QList<Mark> marks;
    Alignment alignment;

    bool isAligned() const { return alignment.revision == revision; }
    /// Whether the transcript is a model's, and no person has touched it.
    bool isSuggested() const;
};

/// Changes with any step's identity, label or place.
QString fingerprintOfSteps(const QList<Step>& steps);

/// It is not translated: it pairs tiers across projects and appears in exports.
inline constexpr QLatin1StringView kUsualTierName("actions");

struct AnnotatedVideo {
    Video video;
    QList<Annotation> tiers;

    /// The tier of this name, or the first for an empty name. Null if there is none.
    const Annotation* tier(const QString& name) const;

    /// An empty tier to go below the others. An empty name gives the usual one.
    Annotation newTier(const QString& name) const;
};

/// A snapshot of a whole project. Copies share their data, so a job can take one at no cost.
struct Project {
    QString path;
    QList<AnnotatedVideo> videos;               ///< By name.
    QList<Label> labels;                        ///< By position.
    QHash<QString, std::int64_t> modelVersions; ///< By scope.
    QList<Example> examples;                    ///< By path.
    QList<Fact> facts;                          ///< By subject.
    QList<Dispute> disputes;
    bool isBlind = false; ///< If so, it holds one person's work, and no model may suggest anything.

    /// The absolute form of a path that a Video holds, and the reverse.
    QString resolve(const QString& stored) const {
        return QDir::cleanPath(QFileInfo(path).dir().absoluteFilePath(stored));
    }
    QString relative(const QString& absolute) const { return QFileInfo(path).dir().relativeFilePath(absolute); }

    QHash<LabelId, Label> labelsById() const;

    /// Null if there is none.
    const AnnotatedVideo* find(VideoId id) const;
    const AnnotatedVideo* videoOf(TierId id) const;
    const Annotation* find(TierId id) const;

    /// Each once, in the order first met.
    QStringList tierNames() const;

    /// Throws a Failure that lists the tiers unless some video has this one. An empty name always passes.
    void requireTier(const QString& name) const;

    /// Throws a Failure in a blind project.
    void requireSighted() const;
};

} // namespace warpline
