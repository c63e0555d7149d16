#pragma once

#include "models/alignment/ticks.h"

#include <span>

namespace warpline::alignment {

/// Weights that standardise features, keep their main directions over the project, and whiten those by half.
/// Full whitening would raise the noise of the weak directions to the level of the strong ones.
/// The recordings' features must be centred. Motion and appearance keep directions of their own.
Matrix fitProjection(std::span<const Recording> recordings, FeatureKind kind);

Matrix project(const Matrix& features, const Matrix& weights);

} // namespace warpline::alignment
