#include "core/review/spot_check.h"

#include <QMap>

#include <algorithm>
#include <random>

namespace warpline {
namespace {

/// Unlike Qt's hashes, this is the same on every machine.
std::mt19937 drawsFor(const QString& video) {
    const QByteArray name = video.toUtf8();
    std::seed_seq seed(name.begin(), name.end());
    return std::mt19937(seed);
}

} // namespace

QList<SpotSample> spotSamples(const Project& project, const QString& tier) {
    QHash<LabelId, QList<std::pair<std::uint64_t, SampledStep>>> drawn;
    for (const AnnotatedVideo& video : project.videos) {
        const Annotation* annotation = video.tier(tier);
        if (annotation == nullptr || !annotation->tier.complete || annotation->alignment.steps.isEmpty()) {
            continue;
        }
        std::mt19937 draw = drawsFor(video.video.name);
        for (StepIndex index; const Step& step : annotation->steps) {
            if (const std::uint64_t lot = draw(); !step.optional) {
                drawn[step.label].append({lot, {&video, annotation, index}});
            }
            ++index;
        }
    }
    QList<SpotSample> samples;
    for (const Label& label : project.labels) {
        auto lots = drawn.take(label.id);
        std::ranges::stable_sort(lots, {}, [](const auto& each) { return each.first; });
        SpotSample sample{label.id, lots.size()};
        for (const auto& [lot, step] : std::as_const(lots)) {
            if (!step.annotation->steps[step.index.value()].isConfirmed()) {
                sample.next = step;
                break;
            }
            sample.confirmed << step;
        }
        if (sample.steps > 0) {
            samples << sample;
        }
    }
    // Between equal shares for all labels and shares by size.
    std::ranges::stable_sort(samples, {}, [](const SpotSample& each) {
        return (static_cast<double>(each.confirmed.size()) + 0.5) / std::sqrt(each.steps);
    });
    return samples;
}

} // namespace warpline
