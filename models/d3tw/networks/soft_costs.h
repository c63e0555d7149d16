#pragma once

#include "models/alignment/lattice.h"

#include <ATen/core/Tensor.h>

namespace warpline::d3tw {

struct SoftCosts {
    at::Tensor costs;     ///< One a question, with a gradient.
    at::Tensor posterior; ///< For each cell. It is that gradient.
};

/// The trellis as a differentiable function of a ragged batch. `cells` holds a table of costs for each question in
/// turn, which is added to the question's own.
SoftCosts softCosts(const at::Tensor& cells, std::span<const alignment::Question> questions, float gamma,
                    trellis::Backend& backend);

} // namespace warpline::d3tw
