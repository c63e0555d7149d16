#pragma once

#include "models/alignment/lattice.h"

namespace warpline::alignment {

/// Compares the doubt of transitions that were hidden from the aligner with how wrong it then was.
class Calibration {
public:
    /// `guess` was made with only the pins that `heed` keeps.
    void add(const Lattice& lattice, Heed heed, const Placement& guess);

    /// The factor that makes doubt an honest count of wrong frames.
    double overconfidence() const;

    friend Calibration operator+(Calibration left, const Calibration& right) {
        left.ratios_ += right.ratios_;
        left.count_ += right.count_;
        return left;
    }

private:
    double ratios_ = 0;
    double count_ = 0;
};

} // namespace warpline::alignment
