#include "models/alignment/lattice.h"

#include "models/alignment/units.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <stdexcept>

namespace warpline::alignment {
namespace {

using trellis::StateRange;

constexpr double kOptionalStepChance = 0.5;
constexpr double kOuterGapChance = 0.5; // recordings often start early and end late
constexpr float kHintReward = 2.5F;     // enough to settle a doubtful boundary, too little to overrule the features
constexpr float kNegligibleShare = 1e-4F;

// The corridor reaches this many units to each side: as many as the budget of cells allows, within these limits.
constexpr std::int64_t kLeastReach = 24;
constexpr std::int64_t kMostReach = 128;
constexpr std::int64_t kCellBudget = 90'000'000;

float costOf(double chance) {
    return static_cast<float>(-std::log(chance));
}

/// Moves each start back to the edge of its tick, unless that would break a bound or squeeze a unit out.
void snapToEdges(std::vector<Frame>& starts, std::span<const Frame> edges, std::span<const Bound> bounds) {
    Frame unsnapped = starts.front();
    for (std::size_t unit = 1; unit < starts.size(); ++unit) {
        const Frame edge = std::max(*std::prev(std::ranges::upper_bound(edges, starts[unit])), starts[unit - 1]);
        const bool squeezes = edge == starts[unit - 1] && starts[unit] > unsnapped;
        unsnapped = starts[unit];
        if (edge >= bounds[unit].earliest && !squeezes) {
            starts[unit] = edge;
        }
    }
}

std::int32_t medianUnit(const trellis::BandedTable& units, std::int64_t tick) {
    std::int32_t unit = units.range(tick).begin;
    for (float below = units.at(tick, unit); below < 0.5F && unit + 1 < units.range(tick).end;) {
        below += units.at(tick, ++unit);
    }
    return unit;
}

} // namespace

Lattice::Lattice(const Transcript& transcript, std::span<const Frame> tickEdges, Tick firstTick, Chains chains)
    : transcript_(transcript), skippable_(skippableSteps(transcript)) {
    auto bounds = boundaryBounds(transcript, {tickEdges.front(), tickEdges.back()});
    if (!bounds) {
        throw std::invalid_argument("aligner: the steps and pins do not fit the frames");
    }

    narrowToHints(transcript, *bounds);

    // One alignment that is known to be possible. Cuts and chains are chosen so that it stays possible.
    std::vector<Frame> starts = settle(transcript, *bounds);
    snapToEdges(starts, tickEdges, *bounds);
    cutTicks(tickEdges, starts, firstTick);
    favourHints(transcript.hints);
    layOutStates(starts, chains);

    noteSettled();
    allowedUnits_ = unitsWithin(*bounds);
    for (std::int64_t tick = 0; tick < ticks(); ++tick) {
        evenUnit_.push_back(
            static_cast<std::int32_t>(std::ranges::upper_bound(starts, edges_[tick]) - starts.begin() - 1));
    }
}

std::vector<StateRange> Lattice::unitsWithin(std::span<const Bound> bounds) const {
    std::vector<StateRange> units;
    units.reserve(ticks());
    for (std::int64_t tick = 0; tick < ticks(); ++tick) {
        const auto first = std::ranges::lower_bound(bounds, edges_[tick + 1], {}, &Bound::latest) - bounds.begin();
        const auto end = std::ranges::upper_bound(bounds, edges_[tick], {}, &Bound::earliest) - bounds.begin();
        units.push_back({static_cast<std::int32_t>(first - 1), static_cast<std::int32_t>(end)});
    }
    return units;
}

std::vector<StateRange> Lattice::allowedUnits(Heed heed) const {
    if (heed == Heed::AllPins || !hasPins()) {
        return allowedUnits_;
    }
    Transcript fewer = transcript_;
    std::erase_if(fewer.pins,
                  [heed](const Pin& pin) { return hides(heed, pin.step + (pin.edge == PinEdge::End ? 1 : 0)); });
    // NOLINTNEXTLINE(bugprone-unchecked-optional-access): fewer pins cannot contradict
    std::vector<Bound> bounds = boundaryBounds(fewer, {edges_.front(), edges_.back()}).value();
    narrowToHints(fewer, bounds);
    // Hints may now reach further, and must not rule out what the pins allow.
    std::vector<StateRange> units = unitsWithin(bounds);
    std::ranges::transform(units, allowedUnits_, units.begin(), [](StateRange loose, StateRange pinned) {
        return StateRange{std::min(loose.begin, pinned.begin), std::max(loose.end, pinned.end)};
    });
    return units;
}

void Lattice::noteSettled() {
    std::vector<std::optional<Frame>> sides(2 * (steps().size() + 1));
    sides.front() = edges_.front();
    sides.back() = edges_.back();
    for (const auto& [step, edge, frame] : transcript_.pins) {
        if (edge != PinEdge::Inside) {
            sides[unitOfStep(step.value()) + (edge == PinEdge::End ? 1 : 0)] = frame;
        }
    }
    const auto tickAt = [this](Frame frame) { return Tick(std::ranges::lower_bound(edges_, frame) - edges_.begin()); };
    for (StepIndex into; into.value() <= std::ssize(steps()); ++into) {
        const std::optional<Frame> end = sides[2 * into.value()];
        const std::optional<Frame> start = sides[2 * into.value() + 1];
        if (end && start) {
            settled_.push_back({into, {tickAt(*end), tickAt(*start)}});
        }
    }
}

bool Lattice::hidesAny(Heed heed) const {
    return std::ranges::any_of(settled_, [heed](const Settled& each) { return hides(heed, each.into); });
}

std::vector<float> Lattice::sureness() const {
    constexpr std::int64_t kReach = 3;
    std::vector<float> sure(ticks());
    for (const Pin& pin : transcript_.pins) {
        const std::int64_t at = std::ranges::upper_bound(edges_, pin.frame) - edges_.begin() - 1;
        for (auto tick = std::max<std::int64_t>(at - 3 * kReach, 0); tick < std::min(at + 3 * kReach, ticks());
             ++tick) {
            const float distance = std::abs(static_cast<float>(tick - at) + 0.5F);
            sure[tick] = std::max(sure[tick], std::exp(-distance / kReach));
        }
    }
    for (std::int64_t tick = 0; tick < ticks() && hasPins(); ++tick) {
        sure[tick] = allowedUnits_[tick].size() == 1 ? 1 : sure[tick];
    }
    return sure;
}

void Lattice::cutTicks(std::span<const Frame> uncut, std::span<const Frame> starts, Tick firstTick) {
    std::ranges::merge(uncut, starts, std::back_inserter(edges_));
    edges_.erase(std::ranges::unique(edges_).begin(), edges_.end());
    for (std::int64_t tick = 0; tick < ticks(); ++tick) {
        const auto whole = std::ranges::upper_bound(uncut, edges_[tick]) - uncut.begin() - 1;
        uncutTick_.push_back(firstTick + whole);
        const double share =
            static_cast<double>(edges_[tick + 1] - edges_[tick]) / static_cast<double>(uncut[whole + 1] - uncut[whole]);
        meanStepsIn_.push_back(share * static_cast<double>(steps().size()) / static_cast<double>(uncut.size() - 1));
    }
}

void Lattice::favourHints(std::span<const Hint> hints) {
    hintCosts_.resize(ticks());
    for (const Hint& hint : hints) {
        const auto first = std::ranges::lower_bound(edges_, hint.frames.start) - edges_.begin();
        for (auto tick = first; tick < ticks() && (tick == first || edges_[tick] < hint.frames.end); ++tick) {
            hintCosts_[tick] = -kHintReward;
        }
    }
}

void Lattice::layOutStates(std::span<const Frame> starts, Chains chains) {
    const std::int64_t inStep = chains == Chains::Timed ? kLongestChain : 1;
    const std::int64_t inGap = chains == Chains::Timed ? kGapChain : 1;
    std::map<ClassIndex, std::int32_t> columns;
    const auto addState = [&](std::size_t unit, ClassIndex of) {
        const auto [entry, isNew] = columns.try_emplace(of, static_cast<std::int32_t>(classes_.size()));
        if (isNew) {
            classes_.push_back(of);
        }
        columnOfState_.push_back(entry->second);
        unitOfState_.push_back(static_cast<std::int32_t>(unit));
    };
    firstState_.push_back(0);
    for (std::size_t unit = 0; unit < unitCount(steps().size()); ++unit) {
        const auto room =
            std::ranges::lower_bound(edges_, starts[unit + 1]) - std::ranges::lower_bound(edges_, starts[unit]);
        if (isGap(unit)) {
            for (std::int64_t link = 0; link < (room == 0 ? inGap : std::min(room, inGap)); ++link) {
                addState(unit, kGapClass);
            }
        } else {
            const auto length = std::clamp<std::int64_t>(room / 2, 1, inStep);
            for (std::int64_t link = 0; link < length; ++link) {
                addState(unit, classOf(steps()[stepOfUnit(unit)].label, phaseOf(link, length)));
            }
        }
        firstState_.push_back(static_cast<std::int32_t>(unitOfState_.size()));
    }
}

std::span<const std::int32_t> Lattice::columnsOf(std::size_t step) const {
    const std::size_t unit = unitOfStep(step);
    return std::span(columnOfState_).subspan(firstState_[unit], firstState_[unit + 1] - firstState_[unit]);
}

double Lattice::chanceOf(std::size_t unit, const Durations& durations) const {
    const std::size_t step = stepOfUnit(unit);
    if (!isGap(unit)) {
        return skippable_[step] ? kOptionalStepChance : 1;
    }
    return step == 0 || step == steps().size() ? std::max(kOuterGapChance, durations.gapRate)
                                               : durations.gapChance(steps()[step - 1].label, steps()[step].label);
}

trellis::Chain Lattice::chain(const Durations& durations, float gapsAllowed) const {
    const std::size_t units = unitCount(steps().size());
    const auto lengthOf = [&](std::size_t unit) {
        return isGap(unit) ? durations.ofGap : durations.of(steps()[stepOfUnit(unit)].label).length;
    };
    const auto chanceNow = [&](std::size_t unit) {
        return chanceOf(unit, durations) * (isGap(unit) && unit > 0 && unit + 1 < units ? gapsAllowed : 1);
    };
    double expectedLength = 0;
    for (std::size_t unit = 0; unit < units; ++unit) {
        expectedLength += chanceNow(unit) * lengthOf(unit);
    }

    trellis::Chain chain;
    for (std::size_t unit = 0; unit < units; ++unit) {
        const StateRange states{firstState_[unit], firstState_[unit + 1]};
        const double chance = chanceNow(unit);
        const double ticksInUnit = lengthOf(unit) * static_cast<double>(ticks()) / expectedLength;
        const double leaving = chanceOfLeaving(ticksInUnit, states.size());
        for (std::int32_t s = states.begin; s < states.end; ++s) {
            const bool opens = s == states.begin;
            chain.states.push_back(
                {columnOfState_[s], opens ? costOf(chance) : 0, costOf(1 - leaving), costOf(leaving), opens});
        }
        if (chance < 1) {
            // A step that is left out takes the gap after it along, or one pause would count as two.
            chain.bypasses.push_back(
                {{states.begin, isGap(unit) ? states.end : firstState_[unit + 2]}, costOf(1 - chance)});
        }
    }
    return chain;
}

std::vector<StateRange> Lattice::corridor(const Latitude& latitude) const {
    const std::vector<StateRange> allowed = allowedUnits(latitude.heed);
    const auto reach = static_cast<std::int32_t>(
        std::clamp(kCellBudget / ticks() / (kLongestChain + kGapChain), kLeastReach, kMostReach));
    const bool follows =
        latitude.previous != nullptr && latitude.previous->ticks() > 0 && std::ssize(firstState_) > reach;
    std::vector<StateRange> states;
    states.reserve(ticks());
    for (std::int64_t tick = 0; tick < ticks(); ++tick) {
        const std::int32_t centre = follows ? medianUnit(*latitude.previous, tick) : evenUnit_[tick];
        states.push_back({firstState_[std::max(allowed[tick].begin, centre - reach)],
                          firstState_[std::min(allowed[tick].end, centre + reach)]});
    }
    return states;
}

Question Lattice::pose(Matrix costs, std::span<const float> boundaryCosts, const Durations& durations,
                       const Latitude& latitude) const {
    std::vector<float> tolls = hintCosts_;
    for (std::int64_t tick = 0; tick < ticks(); ++tick) {
        tolls[tick] += boundaryCosts[uncutTick_[tick].value()];
    }
    return {chain(durations, latitude.gapsAllowed), std::move(costs), std::move(tolls), corridor(latitude)};
}

Posterior Lattice::infer(Matrix costs, std::span<const float> boundaryCosts, const Durations& durations,
                         const Latitude& latitude) const {
    Question question = pose(std::move(costs), boundaryCosts, durations, latitude);
    const trellis::Solution solution = trellis::solve(question.problem(), 1);
    return interpret(std::move(question), solution);
}

Posterior Lattice::interpret(Question question, const trellis::Solution& solution) const {
    if (std::isinf(solution.cost)) {
        throw std::logic_error("aligner: no alignment is left in the corridor");
    }
    const trellis::BandedTable& states = solution.posterior;
    Matrix& classes = question.costs; // a large table of the right shape
    std::vector<StateRange> band;
    band.reserve(ticks());
    for (std::int64_t tick = 0; tick < ticks(); ++tick) {
        band.push_back({unitOfState_[states.range(tick).begin], unitOfState_[states.range(tick).end - 1] + 1});
    }
    std::ranges::fill(classes.values(), 0.0F);
    Posterior posterior{trellis::BandedTable(band, 1), std::move(classes), solution.cost};
    for (std::int64_t tick = 0; tick < ticks(); ++tick) {
        const std::span<float> units = posterior.units.row(tick);
        std::ranges::fill(units, 0.0F);
        const std::span<const float> shares = states.row(tick);
        for (std::size_t offset = 0; offset < shares.size(); ++offset) {
            if (shares[offset] < kNegligibleShare) {
                continue;
            }
            const std::size_t state = states.range(tick).begin + offset;
            units[unitOfState_[state] - band[tick].begin] += shares[offset];
            posterior.classes(tick, columnOfState_[state]) += shares[offset];
        }
    }
    return posterior;
}

} // namespace warpline::alignment
