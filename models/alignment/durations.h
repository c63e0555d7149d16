#pragma once

#include "models/alignment/recording.h"
#include "models/trellis/banded_table.h"

#include <span>

namespace warpline::alignment {

class Lattice;

/// What is assumed of gaps until pins say more.
enum class Gaps : std::int32_t {
    Brief, ///< Pauses between steps. Their length is not learned from guesses, or they would swallow the steps.
    Long,  ///< Most of the video.
};

/// What the trellis knows of lengths.
enum class Chains {
    Timed,  ///< A step is several states, which give it a likely length and phases.
    Single, ///< One state a step, as in the paper. All lengths are equally likely.
};

/// How long things last, in multiples of their video's mean step, so that slow and quick people share one model.
struct Durations {
    struct OfLabel {
        double length = 1;
        double gapBefore = 0; ///< Added to the log odds of a gap.
        double gapAfter = 0;
    };

    Durations() : Durations(0, Gaps::Brief) {}
    Durations(std::size_t labelCount, Gaps assumed);

    /// A label that was not there at the fit is an average one.
    OfLabel of(LabelIndex label) const;
    double gapChance(LabelIndex before, LabelIndex after) const;

    Gaps gaps;
    std::vector<OfLabel> labels;
    double ofGap;
    double gapRate; ///< The chance of a gap between two steps.
};

/// Gathers the expected lengths in aligned videos, and the gaps that a person has settled.
class DurationTally {
public:
    explicit DurationTally(std::span<const LabelWords> labels) : words_(labels), labels_(labels.size()) {}

    void addGuesses(const Lattice& lattice, const trellis::BandedTable& unitPosterior);
    void addSettledGaps(const Lattice& lattice);
    /// Brief gaps are assumed as far as they have a look of their own. Otherwise every blurred boundary would be one.
    Durations estimate(Gaps gaps, double gapDistinctness) const;

private:
    struct Tally {
        double length = 0;
        double occurrences = 0;

        double mean(double prior) const;
    };

    struct Transition {
        std::int32_t verbBefore;
        std::int32_t verbAfter;
        bool hasGap;
    };

    void estimateGapOdds(Durations& durations) const;

    std::span<const LabelWords> words_;
    std::vector<Tally> labels_;
    Tally guessedGaps_;
    Tally settledGaps_;
    std::vector<Transition> settled_;
};

} // namespace warpline::alignment
