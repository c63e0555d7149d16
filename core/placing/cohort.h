#pragma once

#include "core/common/report.h"
#include "core/features/samples.h"

#include <map>

namespace warpline {

/// The tiers that one model serves, each with what it looks at.
struct Cohort {
    QList<Footage> footage;
    QList<Annotation> tiers;

    Cohort where(const std::function<bool(const Video&, const Annotation&)>& isWanted) const;
    Cohort without(const Cohort& part) const;
    /// Those that a model may learn from: all but test videos and suggested transcripts.
    Cohort learners() const;

    /// The richest that all of its videos have, or would have after measuring motion.
    alignment::FeatureKind kindAtHand(const Project& project, bool wantsAppearance) const;
    bool lacksAppearance(const Project& project) const;
};

/// All complete tiers that have steps, or only those named `tier`, by their model's scope.
std::map<QString, Cohort> cohortsOf(const Project& project, const QString& tier, Report& report);

} // namespace warpline
