#pragma once

#include "core/annotation/records.h"

#include <QList>

namespace warpline {

/// One person's version of what lies between two steps.
struct Passage {
    std::optional<Frame> end; ///< Of the step before.
    QList<Step> between;
    std::optional<Frame> start; ///< Of the step after.

    /// After the step at index `before`, which may be -1, and up to that at `after`, which may be their count.
    static Passage of(const QList<Step>& steps, qsizetype before, qsizetype after);

    bool saysTheSameAs(const Passage& other) const;
};

/// Whether they differ in nothing but ids and positions.
bool sayTheSame(const QList<Step>& first, const QList<Step>& second);

struct StepMerge {
    struct Conflict {
        StepId before;
        StepId after;
        Passage theirs;
    };

    QList<Step> steps; ///< With all of their changes that agree with ours. They are possible if ours were.
    QList<Conflict> conflicts;
};

/// Which sides list all that happens, so that a gap of theirs is a statement too.
struct Completeness {
    bool ours = true;
    bool theirs = true;
};

/// Steps are matched by id.
StepMerge mergeSteps(const QList<Step>& base, const QList<Step>& ours, const QList<Step>& theirs, const Video& video,
                     Completeness isComplete);

} // namespace warpline
