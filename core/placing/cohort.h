#pragma once

#include "core/common/report.h"
#include "core/features/samples.h"

#include <map>

namespace warpline {

/// The tiers that one model serves, each with what it looks at.
struct Cohort {
    QList<Footage> footage;
    QList<Annotation> tiers;
};

/// All complete tiers that have steps, or only those named `tier`, by their model's scope.
std::map<QString, Cohort> cohortsOf(const Project& project, const QString& tier, Report& report);

} // namespace warpline
