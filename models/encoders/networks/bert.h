#pragma once

#include "models/encoders/networks/transformer.h"

namespace warpline::encoders {

/// Reads MiniLM's checkpoints, which have the layout of Hugging Face's BertModel.
class Bert {
public:
    Bert(const Weights& weights, const at::TensorOptions& options);

    /// From count × length token numbers to the mean of each text's tokens, in the processor's memory.
    at::Tensor operator()(const at::Tensor& texts) const;

    std::int64_t width() const { return tokens_.size(1); }

private:
    at::Tensor tokens_;
    at::Tensor positions_;
    at::Device device_;
    Transformer transformer_;
};

} // namespace warpline::encoders
