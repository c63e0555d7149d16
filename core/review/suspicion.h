#pragma once

#include "core/annotation/edit.h"
#include "core/annotation/project.h"

namespace warpline {

/// A way in which a transcript may be wrong, with its remedy.
struct Suspicion {
    enum class Kind { WrongLabel, Missing, Extra, Swapped, WrongVideo, Implausible };

    VideoId video;
    TierId tier;
    Kind kind = Kind::WrongLabel;
    StepIndex step;            ///< For a missing one, where it goes. A swapped one trades places with the next.
    double score = 0;          ///< The log odds that the remedy is right.
    LabelId label;             ///< The right one, or the one that is missing.
    TierId other;              ///< Whose transcript fits this video better.
    bool isMutual = false;     ///< Whether this transcript also fits that video better.
    QList<LabelId> transcript; ///< As it was when it was checked.

    bool isLikely() const { return score > 0; }
    /// Whether the tier's steps are still those that were checked.
    bool isCurrent(const Project& project) const;
};

/// Those that are current. It takes time for the project and the list, and not for their product.
QList<Suspicion> currentOf(QList<Suspicion> suspicions, const Project& project);
/// Those of them whose step has not been confirmed since, which vouches for it.
QList<Suspicion> unansweredOf(const QList<Suspicion>& suspicions, const Project& project);

/// As `check` prints it, such as "wrong_label".
QString nameOf(Suspicion::Kind kind);

// These need a suspicion that is current.

/// The right label, the missing one, the other video's name, or nothing.
QString suggestionOf(const Suspicion& suspicion, const Project& project);
/// Such as: "pour milk" may be "pour water".
QString describe(const Suspicion& suspicion, const Project& project);
/// For an implausible step, it states that the pair is possible. Throws a Failure if pins are in the way.
Edit remedyFor(const Suspicion& suspicion, const Project& project);

} // namespace warpline
