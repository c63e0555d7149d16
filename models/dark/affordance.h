#pragma once

#include "models/dark/words.h"

namespace warpline::dark {

/// How well a verb goes with a noun, from their word vectors.
struct Affordance {
    ByPart<Matrix> maps; ///< Each part's vector x becomes x + x·map.

    /// Rows whose products go into chanceOf(). They hold the mapped vector and the plain one, since each knows things
    /// that the other does not.
    Matrix keysOf(Part part, const Matrix& meanings) const;

    static float chanceOf(float product) { return 1 / (1 + std::exp(2 - 4 * product)); }

    /// The chance of each verb's key with each noun's.
    static Matrix table(const Matrix& verbKeys, const Matrix& nounKeys);
};

/// Pairs that were met, to learn affordance from.
struct Usage {
    ByPart<Matrix> meanings;
    std::vector<Pair> pairs;
    /// If so, the other pairs of these words count against. Otherwise the pairs' own words do, shuffled.
    bool isWholeTable = false;
    std::int32_t steps = 0;
};

} // namespace warpline::dark
