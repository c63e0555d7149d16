#pragma once

#include "models/alignment/habits.h"
#include "models/alignment/placer.h"

#include <limits>

namespace warpline::alignment {

enum class FaultKind { WrongLabel, Missing, Extra, Swapped };

/// The likeliest way in which a transcript is wrong at one step. A missing step belongs before it, or after it if
/// `follows` is set; a swapped one trades places with the next.
struct Fault {
    FaultKind kind = FaultKind::WrongLabel;
    LabelIndex label; ///< The right one, or the one that is missing.
    bool follows = false;
    double logOdds = -std::numeric_limits<double>::infinity();
};

/// One fault a step, found by aligning its neighbourhood under each small change. `placed` is where the steps are now.
std::vector<Fault> proofread(const Placer& placer, const Matrix& allEvidence, const Transcript& transcript,
                             std::span<const FrameRange> placed, const Habits& habits);

} // namespace warpline::alignment
