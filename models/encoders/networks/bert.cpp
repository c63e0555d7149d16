#include "models/encoders/networks/bert.h"

#include <ATen/TensorOperators.h>
#include <ATen/ops/embedding.h>

namespace warpline::encoders {
namespace {

/// BERT normalises after each half, which is the same as before the next.
Transformer bertStack(const Weights& weights, const at::TensorOptions& options) {
    std::vector<Transformer::Block> blocks;
    const auto prefix = [&] { return "encoder.layer." + std::to_string(blocks.size()) + "."; };
    const auto part = [&](const char* name) { return Affine::named(weights, prefix() + name); };
    Affine norm = Affine::named(weights, "embeddings.LayerNorm");
    while (weights.contains(prefix() + "output.dense.weight")) {
        blocks.push_back(
            {std::exchange(norm, part("output.LayerNorm")),
             Affine::joined(part("attention.self.query"), part("attention.self.key"), part("attention.self.value")),
             part("attention.output.dense"), part("attention.output.LayerNorm"), part("intermediate.dense"),
             part("output.dense")});
    }
    return {std::move(blocks), norm, {32, 1e-12, "none", true}, options};
}

} // namespace

Bert::Bert(const Weights& weights, const at::TensorOptions& options)
    : tokens_(weights["embeddings.word_embeddings.weight"]),
      positions_(weights["embeddings.position_embeddings.weight"] +
                 weights["embeddings.token_type_embeddings.weight"][0]),
      device_(options.device()), transformer_(bertStack(weights, options)) {}

at::Tensor Bert::operator()(const at::Tensor& texts) const {
    const at::Tensor tokens = at::embedding(tokens_, texts) + positions_.slice(0, 0, texts.size(1));
    return transformer_(tokens.to(device_)).mean(1).cpu();
}

} // namespace warpline::encoders
