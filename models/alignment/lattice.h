#pragma once

#include "models/alignment/classes.h"
#include "models/alignment/durations.h"
#include "models/trellis/trellis.h"

namespace warpline::alignment {

struct Posterior {
    trellis::BandedTable units; ///< The chance of each unit at each tick.
    Matrix classes;             ///< The same for each of Lattice::classes().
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
/// and end; a gap is one state that may be bypassed.
///
/// Ticks are cut where a pin needs it, and chains are shortened where room is tight, so any consistent pins can be
/// met to the frame. "Tick" below means the ticks after cutting.
class Lattice {
public:
    /// Throws std::invalid_argument if the pins contradict each other or the steps outnumber the frames.
    Lattice(const Transcript& transcript, std::span<const Frame> tickEdges, Tick firstTick = {});

    std::span<const Step> steps() const { return steps_; }
    std::span<const Frame> edges() const { return edges_; }
    std::int64_t ticks() const { return std::ssize(edges_) - 1; }
    const std::vector<bool>& skippable() const { return skippable_; }

    /// The classes that this recording uses, which are the columns of the costs given to pose().
    std::span<const ClassIndex> classes() const { return classes_; }

    /// For each tick, the one that it was cut from.
    std::span<const Tick> uncutTicks() const { return uncutTick_; }

    /// The columns of classes() that a step's states use.
    std::span<const std::int32_t> columnsOf(std::size_t step) const;

    /// `boundaryCosts` are by uncut tick. In a long transcript, only the steps around those of `previous` are allowed,
    /// so that work grows with length alone.
    Question pose(Matrix costs, std::span<const float> boundaryCosts, const Durations& durations,
                  const trellis::BandedTable& previous) const;
    Posterior interpret(Question question, const trellis::Solution& solution) const;

    /// Poses, solves on the processor and interprets.
    Posterior infer(Matrix costs, std::span<const float> boundaryCosts, const Durations& durations) const;

private:
    void cutTicks(std::span<const Frame> uncut, std::span<const Frame> starts, Tick firstTick);
    void favourHints(std::span<const Hint> hints);
    void layOutStates(std::span<const Frame> starts);
    double chanceOf(std::size_t unit, const Durations& durations) const;
    trellis::Chain chain(const Durations& durations) const;
    std::vector<trellis::StateRange> corridor(const trellis::BandedTable& previous) const;

    std::vector<Step> steps_;
    std::vector<bool> skippable_;
    std::vector<ClassIndex> classes_;

    std::vector<Frame> edges_;
    std::vector<Tick> uncutTick_;
    std::vector<trellis::StateRange> allowedUnits_; ///< By tick: what the pins leave open.
    std::vector<float> hintCosts_;                  ///< By tick: added to the cost of a boundary.
    std::vector<std::int32_t> evenUnit_;            ///< By tick: the unit when steps are spread evenly.

    std::vector<std::int32_t> firstState_; ///< By unit, and then the number of states.
    std::vector<std::int32_t> unitOfState_;
    std::vector<std::int32_t> columnOfState_;
};

} // namespace warpline::alignment
