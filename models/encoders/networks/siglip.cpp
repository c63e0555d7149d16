#include "models/encoders/networks/siglip.h"

#include <ATen/TensorOperators.h>
#include <ATen/ops/embedding.h>
#include <ATen/ops/gelu.h>

namespace warpline::encoders {
namespace {

constexpr std::int64_t kSiglipPatch = 16;
constexpr Transformer::Style kSiglipStyle{64, 1e-6, "tanh", false};

Transformer siglipStack(const Weights& weights, const char* lastNorm, const at::TensorOptions& options) {
    std::vector<Transformer::Block> blocks;
    const auto prefix = [&] { return "encoder.layers." + std::to_string(blocks.size()) + "."; };
    const auto part = [&](const char* name) { return Affine::named(weights, prefix() + name); };
    while (weights.contains(prefix() + "layer_norm1.weight")) {
        blocks.push_back({part("layer_norm1"),
                          Affine::joined(part("self_attn.q_proj"), part("self_attn.k_proj"), part("self_attn.v_proj")),
                          part("self_attn.out_proj"), part("layer_norm2"), part("mlp.fc1"), part("mlp.fc2")});
    }
    return {std::move(blocks), Affine::named(weights, lastNorm), kSiglipStyle, options};
}

} // namespace

SiglipVision::SiglipVision(const Weights& weights, const at::TensorOptions& options)
    : transformer_(siglipStack(weights, "post_layernorm", options)) {
    const at::TensorOptions floats = options.dtype(at::kFloat);
    const auto part = [&](const char* name) { return Affine::named(weights, name).to(floats); };
    positions_ = weights["embeddings.position_embedding.weight"].to(floats);
    // It was trained on bytes scaled to [-1, 1].
    const Affine trained = part("embeddings.patch_embedding");
    patches_ = {trained.weight.permute({0, 2, 3, 1}).flatten(1) / 127.5, trained.bias - trained.weight.sum({1, 2, 3})};

    // The query is the same for all pictures, so it and the keys' layer make one small matrix.
    const std::vector<at::Tensor> layers = weights["head.attention.in_proj_weight"].to(floats).chunk(3);
    const std::vector<at::Tensor> biases = weights["head.attention.in_proj_bias"].to(floats).chunk(3);
    const at::Tensor query = Affine{layers[0], biases[0]}(weights["head.probe"].to(floats));
    probe_ = (query.view({-1, 1}) * layers[1]).view({-1, kSiglipStyle.headWidth, width()}).sum(1) /
             std::sqrt(kSiglipStyle.headWidth);
    values_ = {layers[2].view({-1, kSiglipStyle.headWidth, width()}).transpose(1, 2), biases[2]};
    afterPooling_ = part("head.attention.out_proj");
    beforeWidening_ = part("head.layernorm");
    widen_ = part("head.mlp.fc1");
    narrow_ = part("head.mlp.fc2");
}

at::Tensor SiglipVision::pooled(const at::Tensor& tokens) const {
    const at::Tensor byHead = probe_.matmul(tokens.transpose(1, 2)).softmax(2).matmul(tokens).transpose(0, 1);
    const at::Tensor sum = afterPooling_(byHead.matmul(values_.weight).transpose(0, 1).flatten(1) + values_.bias);
    return sum + narrow_(at::gelu(widen_(beforeWidening_.normalise(sum, kSiglipStyle.epsilon)), kSiglipStyle.gelu));
}

at::Tensor SiglipVision::operator()(const at::Tensor& pictures) const {
    return pooled(transformer_(patches_(patchesOf(pictures.to(positions_.device()), kSiglipPatch)) + positions_)).cpu();
}

SiglipText::SiglipText(const Weights& weights, const at::TensorOptions& options)
    : tokens_(weights["embeddings.token_embedding.weight"]),
      positions_(weights["embeddings.position_embedding.weight"]),
      transformer_(siglipStack(weights, "final_layer_norm", options)),
      head_(Affine::named(weights, "head").to(options.dtype(at::kFloat))) {}

at::Tensor SiglipText::operator()(const at::Tensor& texts) const {
    const at::Tensor tokens = at::embedding(tokens_, texts) + positions_.slice(0, 0, texts.size(1));
    return head_(transformer_(tokens.to(head_.bias.device())).select(1, -1)).cpu();
}

} // namespace warpline::encoders
