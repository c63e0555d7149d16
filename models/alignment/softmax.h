#pragma once

#include "models/common/matrix.h"

namespace warpline::alignment {

/// A linear layer and a softmax over all its classes, of which only some are asked for. With hundreds of labels, nearly
/// all of a fit's arithmetic is here.
struct Softmax {
    struct Output {
        std::int64_t of = 0; ///< A row of the weights.
        float gain = 1;
    };

    /// Below the largest logit by more than this, a class has no chance that a float would notice.
    static constexpr float kLowestLogit = -50;

    /// For each row of `inputs`, fills one of `results` with log(gain × chance + floor) of each output.
    void apply(std::span<const float> inputs, std::span<float> results) const;

    const Matrix& weights; ///< A row a class.
    std::span<const float> offsets;
    std::vector<Output> outputs;
    float floor = 0;
};

} // namespace warpline::alignment
