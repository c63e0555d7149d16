#include "core/placing/syllabus.h"

#include "core/features/motion.h"

#include <numbers>

namespace warpline {
namespace {

/// Takes tiers in sweeps. Each sweep doubles the number of times that a label may have been met and still be wanted.
class SyllabusMaker {
public:
    void fill(QList<const Annotation*> candidates, qsizetype mostSteps) {
        for (qsizetype enough = 1; !candidates.isEmpty(); enough *= 2) {
            const auto isWanted = [&](const Step& step) { return met_.value(step.label) < enough; };
            QList<const Annotation*> waiting;
            for (const Annotation* each : std::as_const(candidates)) {
                const bool fits = chosen.isEmpty() || steps_ + each->steps.size() <= mostSteps;
                if (fits && !each->steps.isEmpty() && !chosen.contains(each->tier.id)) {
                    if (std::ranges::any_of(each->steps, isWanted)) {
                        take(*each);
                    } else {
                        waiting.append(each);
                    }
                }
            }
            candidates = waiting;
        }
    }

    QSet<TierId> chosen;

private:
    void take(const Annotation& annotation) {
        chosen << annotation.tier.id;
        steps_ += annotation.steps.size();
        std::ranges::for_each(annotation.steps, [this](const Step& step) { ++met_[step.label]; });
    }

    QHash<LabelId, qsizetype> met_;
    qsizetype steps_ = 0;
};

} // namespace

Cohort syllabusOf(const Cohort& learners, qsizetype mostSteps) {
    QList<const Annotation*> all;
    qsizetype steps = 0;
    for (const Annotation& annotation : learners.tiers) {
        all << &annotation;
        steps += annotation.steps.size();
    }
    if (steps <= mostSteps) {
        return learners;
    }
    // Videos that are neighbours by name tend to show one person. Golden steps visit them evenly.
    std::ranges::sort(all, {}, [&](const Annotation* each) {
        return std::fmod(static_cast<double>(each - learners.tiers.constData()) * std::numbers::phi, 1.0);
    });
    QList<const Annotation*> pinned = all;
    pinned.removeIf([](const Annotation* each) { return std::ranges::none_of(each->steps, &Step::hasPins); });

    SyllabusMaker maker;
    maker.fill(pinned, mostSteps * 3 / 4); // the rest is for the labels that no pinned tier has
    maker.fill(all, mostSteps);
    return learners.where([&](const Video&, const Annotation& each) { return maker.chosen.contains(each.tier.id); });
}

Cohort syllabusOf(const Cohort& learners) {
    constexpr double kMostStepsInAFit = 20'000;
    constexpr double kMostBytes = 2.5e9;
    constexpr double kFitFloatsATick = 500; // descriptors, evidence and posteriors
    const bool hasOwn = !learners.footage.isEmpty() && learners.footage.first().video.hasFeatures();
    const std::int64_t width =
        hasOwn ? learners.footage.first().video.featureWidth : kMotionWidth + alignment::kAppearanceWidth;
    const double bytesAStep =
        alignment::kTicksPerMeanStep * sizeof(float) * (static_cast<double>(width) + kFitFloatsATick);
    return syllabusOf(learners, static_cast<qsizetype>(std::min(kMostStepsInAFit, kMostBytes / bytesAStep)));
}

} // namespace warpline
