#include "core/placing/cohort.h"

#include "core/annotation/constraints.h"
#include "core/placing/tier_model.h"

namespace warpline {
namespace {

bool teaches(const Video& video, const Annotation& annotation) {
    return !video.isTest && !annotation.isSuggested();
}

} // namespace

Cohort Cohort::where(const std::function<bool(const Video&, const Annotation&)>& isWanted) const {
    Cohort part;
    for (qsizetype index = 0; index < tiers.size(); ++index) {
        if (isWanted(footage[index].video, tiers[index])) {
            part.footage << footage[index];
            part.tiers << tiers[index];
        }
    }
    return part;
}

Cohort Cohort::learners() const {
    return where(teaches);
}

Cohort Cohort::without(const Cohort& part) const {
    QSet<TierId> gone;
    std::ranges::for_each(part.tiers, [&](const Annotation& annotation) { gone << annotation.tier.id; });
    return where([&](const Video&, const Annotation& annotation) { return !gone.contains(annotation.tier.id); });
}

alignment::FeatureKind Cohort::kindAtHand(const Project& project, bool wantsAppearance) const {
    using enum alignment::FeatureKind;
    if (footage.front().video.hasFeatures()) {
        return General;
    }
    // A missing video will be left out, and must not hold the others back.
    const bool isComplete = std::ranges::none_of(footage, [&](const Footage& each) {
        return needsAnalysis(project, each, Measure::Appearance) &&
               QFileInfo::exists(project.resolve(each.video.mediaPath));
    });
    return wantsAppearance && isComplete ? MotionAndAppearance : Motion;
}

bool Cohort::lacksAppearance(const Project& project) const {
    return std::ranges::any_of(footage,
                               [&](const Footage& each) { return needsAnalysis(project, each, Measure::Appearance); });
}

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
