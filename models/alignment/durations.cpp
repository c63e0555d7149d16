#include "models/alignment/durations.h"

#include "models/alignment/lattice.h"
#include "models/alignment/units.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace warpline::alignment {
namespace {

constexpr double kPriorOccurrences = 3;

} // namespace

Durations::Durations(std::size_t labelCount, Gaps assumed)
    : gaps(assumed), labels(labelCount), ofGap(gaps == Gaps::Brief ? 0.25 : 6),
      gapRate(gaps == Gaps::Brief ? 0.6 : 0.9) {}

Durations::OfLabel Durations::of(LabelIndex label) const {
    return label.value() < std::ssize(labels) ? labels[label.value()] : OfLabel();
}

double Durations::gapChance(LabelIndex before, LabelIndex after) const {
    const double odds = gapRate / (1 - gapRate) * std::exp(of(before).gapAfter + of(after).gapBefore);
    return odds / (1 + odds);
}

double DurationTally::Tally::mean(double prior) const {
    return (length + kPriorOccurrences * prior) / (occurrences + kPriorOccurrences);
}

void DurationTally::addGuesses(const Lattice& lattice, const trellis::BandedTable& unitPosterior) {
    const std::span<const Step> steps = lattice.steps();
    std::vector<Tally> units(unitCount(steps.size()));
    for (std::int64_t tick = 0; tick < unitPosterior.ticks(); ++tick) {
        std::size_t unit = unitPosterior.range(tick).begin;
        for (const double share : unitPosterior.row(tick)) {
            units[unit].length += share * lattice.meanStepsIn(tick);
            units[unit].occurrences = std::max(units[unit].occurrences, share);
            ++unit;
        }
    }
    for (std::size_t unit = 0; unit < units.size(); ++unit) {
        Tally& tally = isGap(unit) ? guessedGaps_ : labels_[steps[stepOfUnit(unit)].label.value()];
        const bool mustOccur = !isGap(unit) && !steps[stepOfUnit(unit)].optional;
        tally.length += units[unit].length;
        tally.occurrences += mustOccur ? 1 : units[unit].occurrences;
    }
}

void DurationTally::addSettledGaps(const Lattice& lattice) {
    const std::span<const Step> steps = lattice.steps();
    for (const auto& [into, ticks] : lattice.settled()) {
        if (into.value() == 0 || into.value() == std::ssize(steps)) {
            continue;
        }
        const auto verbOf = [&](StepIndex step) { return words_[steps[step.value()].label.value()].verb; };
        settled_.push_back({verbOf(into - 1), verbOf(into), !ticks.empty()});
        settledGaps_.occurrences += ticks.empty() ? 0 : 1;
        for (Tick tick = ticks.start; tick < ticks.end; ++tick) {
            settledGaps_.length += lattice.meanStepsIn(tick.value());
        }
    }
}

Durations DurationTally::estimate(Gaps gaps, double gapDistinctness) const {
    constexpr double kDistinctEnough = 0.16;
    Durations durations(labels_.size(), gaps);
    durations.gapRate *=
        gaps == Gaps::Brief ? std::clamp(std::pow(gapDistinctness / kDistinctEnough, 2), 0.03, 1.0) : 1;
    for (std::size_t label = 0; label < labels_.size(); ++label) {
        durations.labels[label].length = labels_[label].mean(1);
    }
    durations.ofGap = settledGaps_.mean(gaps == Gaps::Long ? guessedGaps_.mean(durations.ofGap) : durations.ofGap);
    const Tally share{settledGaps_.occurrences, static_cast<double>(settled_.size())};
    durations.gapRate = std::clamp(share.mean(durations.gapRate), 0.01, 0.97);
    estimateGapOdds(durations);
    return durations;
}

// One Newton step of a logistic regression on the two verbs, with a standard normal prior, solved by taking turns.
void DurationTally::estimateGapOdds(Durations& durations) const {
    const double curvature = durations.gapRate * (1 - durations.gapRate);
    using Odds = std::map<std::int32_t, double>;
    Odds after;
    Odds before;
    using Verb = std::int32_t Transition::*;
    const auto refit = [&](Odds& own, Verb ownVerb, Odds& other, Verb otherVerb) {
        std::map<std::int32_t, Tally> residuals;
        for (const Transition& each : settled_) {
            Tally& tally = residuals[each.*ownVerb];
            tally.length += (each.hasGap ? 1 : 0) - durations.gapRate - curvature * other[each.*otherVerb];
            tally.occurrences += curvature;
        }
        for (const auto& [verb, tally] : residuals) {
            own[verb] = std::clamp(tally.length / (tally.occurrences + 1), -3.0, 3.0);
        }
    };
    for (int turn = 0; turn < 3; ++turn) {
        refit(after, &Transition::verbBefore, before, &Transition::verbAfter);
        refit(before, &Transition::verbAfter, after, &Transition::verbBefore);
    }
    for (std::size_t label = 0; label < labels_.size(); ++label) {
        durations.labels[label].gapAfter = after[words_[label].verb];
        durations.labels[label].gapBefore = before[words_[label].verb];
    }
}

} // namespace warpline::alignment
