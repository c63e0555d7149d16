#pragma once

#include <ATen/core/Tensor.h>

namespace warpline::d3tw {

/// One layer of GRU over ticks × batch × inputs, from a state of zeros. `weights` are as LibTorch's own takes them: the
/// matrices for the input and the state, and then their biases.
at::Tensor gru(const at::Tensor& inputs, const std::vector<at::Tensor>& weights);

} // namespace warpline::d3tw
