#pragma once

#include "models/alignment/boundary_bounds.h"
#include "models/alignment/classes.h"
#include "models/alignment/durations.h"
#include "models/trellis/trellis.h"

namespace warpline::alignment {

constexpr std::int64_t kLongestChain = 4;
constexpr std::int64_t kGapChain = 2; // one state would make a long gap too cheap

constexpr std::int64_t phaseOf(std::int64_t link, std::int64_t links) {
    return (2 * link + 1) * kPhases / (2 * links);
}

/// At each tick, for each state of a chain that lasts this long on average.
constexpr double chanceOfLeaving(double ticks, std::int64_t links) {
    constexpr double kShortestMeanStay = 1.15; // at 1 it could never stay
    return 1 / std::max(ticks / static_cast<double>(links), kShortestMeanStay);
}

struct Posterior {
    trellis::BandedTable units; ///< The chance of each unit at each tick.
    Matrix classes;             ///< The same for each of Lattice::classes().
    double cost = 0;
};

/// Which pins bind. Hiding some shows how well the rest would have foreseen them.
enum class Heed { AllPins, NoPins, EvenTransitions, OddTransitions };

constexpr bool hides(Heed heed, StepIndex into) {
    return heed == Heed::NoPins || heed == (into.value() % 2 == 0 ? Heed::OddTransitions : Heed::EvenTransitions);
}

struct Latitude {
    /// In a long transcript, only the steps around this posterior's are allowed, so that work grows with length alone.
    const trellis::BandedTable* previous = nullptr;
    Heed heed = Heed::AllPins;
    float gapsAllowed = 1;
};

/// A transition that is pinned on both sides.
struct Settled {
    StepIndex into;
    TickRange gap;
};

/// The owner of a trellis::Problem's parts.
struct Question {
    trellis::Chain chain;
    Matrix costs;
    std::vector<float> tolls;
    std::vector<trellis::StateRange> allowed;

    trellis::Problem problem() const { return {chain, costs, tolls, allowed}; }
};

/// One recording as a trellis. A step is a chain of states, which gives it a likely length and a beginning, middle
/// and end; a gap is a shorter chain that may be bypassed.
///
/// Ticks are cut where a pin needs it, and chains are shortened where room is tight, so any consistent pins can be
/// met to the frame. "Tick" below means the ticks after cutting.
class Lattice {
public:
    /// Throws std::invalid_argument if the pins contradict each other or the steps outnumber the frames.
    Lattice(const Transcript& transcript, std::span<const Frame> tickEdges, Tick firstTick = {},
            Chains chains = Chains::Timed);

    std::span<const Step> steps() const { return transcript_.steps; }
    std::span<const Frame> edges() const { return edges_; }
    std::int64_t ticks() const { return std::ssize(edges_) - 1; }
    const std::vector<bool>& skippable() const { return skippable_; }

    bool hasPins() const { return !transcript_.pins.empty(); }
    std::span<const Settled> settled() const { return settled_; }
    bool hidesAny(Heed heed) const;

    /// By tick: 1 where the pins leave one unit, and falling to 0 away from them.
    std::vector<float> sureness() const;

    /// A tick's length, as a share of the mean step.
    double meanStepsIn(std::int64_t tick) const { return meanStepsIn_[tick]; }

    /// The classes that this recording uses, which are the columns of the costs given to pose().
    std::span<const ClassIndex> classes() const { return classes_; }

    /// For each tick, the one that it was cut from.
    std::span<const Tick> uncutTicks() const { return uncutTick_; }

    /// The columns of classes() that a step's states use.
    std::span<const std::int32_t> columnsOf(std::size_t step) const;

    /// `boundaryCosts` are by uncut tick.
    Question pose(Matrix costs, std::span<const float> boundaryCosts, const Durations& durations,
                  const Latitude& latitude = {}) const;
    Posterior interpret(Question question, const trellis::Solution& solution) const;

    /// Poses, solves on the processor and interprets.
    Posterior infer(Matrix costs, std::span<const float> boundaryCosts, const Durations& durations,
                    const Latitude& latitude = {}) const;

private:
    void cutTicks(std::span<const Frame> uncut, std::span<const Frame> starts, Tick firstTick);
    void favourHints(std::span<const Hint> hints);
    void layOutStates(std::span<const Frame> starts, Chains chains);
    double chanceOf(std::size_t unit, const Durations& durations) const;
    void noteSettled();
    std::vector<trellis::StateRange> unitsWithin(std::span<const Bound> bounds) const;
    std::vector<trellis::StateRange> allowedUnits(Heed heed) const;
    trellis::Chain chain(const Durations& durations, float gapsAllowed) const;
    std::vector<trellis::StateRange> corridor(const Latitude& latitude) const;

    Transcript transcript_;
    std::vector<Settled> settled_;
    std::vector<bool> skippable_;
    std::vector<ClassIndex> classes_;

    std::vector<Frame> edges_;
    std::vector<Tick> uncutTick_;
    std::vector<double> meanStepsIn_;
    std::vector<trellis::StateRange> allowedUnits_; ///< By tick: what the pins leave open.
    std::vector<float> hintCosts_;                  ///< By tick: added to the cost of a boundary.
    std::vector<std::int32_t> evenUnit_;            ///< By tick: the unit when steps are spread evenly.

    std::vector<std::int32_t> firstState_; ///< By unit, and then the number of states.
    std::vector<std::int32_t> unitOfState_;
    std::vector<std::int32_t> columnOfState_;
};

} // namespace warpline::alignment
