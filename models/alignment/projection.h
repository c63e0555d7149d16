#pragma once

#include "models/alignment/recording.h"

#include <span>

namespace warpline::alignment {

/// Standardises features, keeps their main directions over the project, and whitens those by half.
/// Full whitening would raise the noise of the weak directions to the level of the strong ones.
class Projection {
public:
    /// The recordings' features must be centred. Narrow features give fewer than `dimensions`.
    Projection(std::span<const Recording> recordings, std::int64_t dimensions);

    Matrix apply(const Matrix& features) const;

private:
    Matrix weights_;
};

} // namespace warpline::alignment
