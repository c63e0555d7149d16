#pragma once

#include "core/placing/corpus.h"

namespace warpline {

/// How much of some confirmed work a model got right without being shown it. A recogniser counts clips as frames.
struct FrameScore {
    std::int64_t right = 0;
    std::int64_t frames = 0;

    double percent() const { return 100 * static_cast<double>(right) / static_cast<double>(frames); }
};

/// A new version against what is in use, on the same frames.
struct Marks {
    FrameScore challenger;
    FrameScore incumbent;

    bool isEmpty() const { return challenger.frames == 0; }
};

struct Examination {
    Marks confirmed; ///< Of the videos that it learned from, each placed by the network and an aligner that did not.
    Marks test;

    /// Test videos have a say only where there is nothing else to go by.
    const Marks& decisive() const { return confirmed.isEmpty() ? test : confirmed; }
    bool passes() const { return decisive().challenger.right >= decisive().incumbent.right; }
};

/// Aligns the cohort's confirmed work without its pins, once with each adviser. `incumbent` may be null.
Examination examine(Store& store, const Project& project, const Cohort& cohort,
                    const std::shared_ptr<const Adviser>& challenger, const std::shared_ptr<const Adviser>& incumbent,
                    const Job& job);

} // namespace warpline
