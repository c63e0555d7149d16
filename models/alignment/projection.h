#pragma once

#include "models/alignment/recording.h"

#include <span>

namespace warpline::alignment {

/// Weights that standardise features, keep their main directions over the project, and whiten those by half.
/// Full whitening would raise the noise of the weak directions to the level of the strong ones.
/// The recordings' features must be centred. Narrow features give fewer than `dimensions`.
Matrix fitProjection(std::span<const Recording> recordings, std::int64_t dimensions);

Matrix project(const Matrix& features, const Matrix& weights);

} // namespace warpline::alignment
