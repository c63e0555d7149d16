#include "core/placing/cohort.h"

#include "core/annotation/constraints.h"
#include "core/placing/tier_model.h"

namespace warpline {

std::map<QString, Cohort> cohortsOf(const Project& project, const QString& tier, Report& report) {
    project.requireTier(tier);
    std::map<QString, Cohort> cohorts;
    for (const auto& [video, tiers] : project.videos) {
        for (const Annotation& annotation : tiers) {
            if (annotation.steps.isEmpty() || !annotation.tier.complete ||
                (!tier.isEmpty() && annotation.tier.name.toCaseFolded() != tier.toCaseFolded())) {
                continue;
            }
            if (!isPossible(annotation.steps, video)) {
                report.fail(video.name, Text::tr("has more steps than frames."));
                continue;
            }
            Cohort& cohort = cohorts[scopeOf(video, annotation.tier)];
            cohort.footage.emplace_back(video, annotation.tier);
            cohort.tiers << annotation;
        }
    }
    return cohorts;
}

} // namespace warpline
