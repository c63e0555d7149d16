#pragma once

#include "models/d3tw/network.h"

#include <ATen/core/Generator.h>
#include <ATen/core/Tensor.h>

namespace warpline::d3tw {

/// An architecture with weights, as differentiable functions.
class Layers {
public:
    Layers(const Architecture& architecture, const at::Tensor& weights);

    /// The rows of all inputs, one after the other. With a generator, it drops some values out as training needs.
    at::Tensor body(std::span<const Matrix> inputs, const std::optional<at::Generator>& random = {}) const;
    /// A row a class, with its bias last.
    at::Tensor head() const;

private:
    at::Tensor recurrent(const std::vector<at::Tensor>& inputs) const;
    at::Tensor convolved(const std::vector<at::Tensor>& inputs, const std::optional<at::Generator>& random) const;

    const Architecture& architecture_;
    at::Device device_;
    std::vector<at::Tensor> arrays_;
};

} // namespace warpline::d3tw
