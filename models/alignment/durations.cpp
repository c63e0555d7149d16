#include "models/alignment/durations.h"

#include "models/alignment/units.h"

#include <algorithm>

namespace warpline::alignment {
namespace {

constexpr double kPriorStep = 1;
constexpr double kPriorGap = 0.4;
constexpr double kPriorGapRate = 0.3;
constexpr double kPriorOccurrences = 3;

} // namespace

Durations::Durations(std::size_t labels) : ofLabel(labels, kPriorStep), ofGap(kPriorGap), gapRate(kPriorGapRate) {}

double Durations::of(LabelIndex label) const {
    return label.value() < std::ssize(ofLabel) ? ofLabel[label.value()] : kPriorStep;
}

void DurationTally::add(std::span<const Step> steps, const trellis::BandedTable& unitPosterior) {
    const double meanStepsPerTick = static_cast<double>(steps.size()) / static_cast<double>(unitPosterior.ticks());
    std::vector<Tally> units(unitCount(steps.size()));
    for (std::int64_t tick = 0; tick < unitPosterior.ticks(); ++tick) {
        std::size_t unit = unitPosterior.range(tick).begin;
        for (const double share : unitPosterior.row(tick)) {
            units[unit].length += share * meanStepsPerTick;
            units[unit].occurrences = std::max(units[unit].occurrences, share);
            ++unit;
        }
    }
    for (std::size_t unit = 0; unit < units.size(); ++unit) {
        Tally& tally = isGap(unit) ? gaps_ : labels_[steps[stepOfUnit(unit)].label.value()];
        const bool mustOccur = !isGap(unit) && !steps[stepOfUnit(unit)].optional;
        tally.length += units[unit].length;
        tally.occurrences += mustOccur ? 1 : units[unit].occurrences;
        if (isGap(unit) && unit > 0 && unit + 1 < units.size()) {
            innerGaps_ += units[unit].occurrences;
            ++innerTransitions_;
        }
    }
}

Durations DurationTally::estimate() const {
    const auto mean = [](const Tally& tally, double prior) {
        return (tally.length + kPriorOccurrences * prior) / (tally.occurrences + kPriorOccurrences);
    };
    Durations durations(labels_.size());
    std::ranges::transform(labels_, durations.ofLabel.begin(), [&](const Tally& t) { return mean(t, kPriorStep); });
    durations.ofGap = mean(gaps_, kPriorGap);
    if (innerTransitions_ > 0) {
        durations.gapRate = std::clamp(innerGaps_ / innerTransitions_, 0.01, 0.9);
    }
    return durations;
}

} // namespace warpline::alignment
