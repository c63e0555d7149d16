#include "models/encoders/networks/dinov2.h"

#include "models/encoders/image_encoder.h"

#include <ATen/TensorOperators.h>
#include <ATen/ops/cat.h>
#include <ATen/ops/tensor.h>
#include <ATen/ops/upsample_bicubic2d.h>

namespace warpline::encoders {
namespace {

/// Each half's output scale goes into its last layer.
std::vector<Transformer::Block> blocksOf(const Weights& weights) {
    std::vector<Transformer::Block> blocks;
    const auto prefix = [&] { return "encoder.layer." + std::to_string(blocks.size()) + "."; };
    const auto part = [&](const char* name) { return Affine::named(weights, prefix() + name); };
    const auto scaled = [&](const char* name, const char* scale) {
        const at::Tensor gain = weights[prefix() + scale];
        return Affine{part(name).weight * gain.unsqueeze(1), part(name).bias * gain};
    };
    while (weights.contains(prefix() + "norm1.weight")) {
        blocks.push_back({part("norm1"),
                          Affine::joined(part("attention.attention.query"), part("attention.attention.key"),
                                         part("attention.attention.value")),
                          scaled("attention.output.dense", "layer_scale1.lambda1"), part("norm2"), part("mlp.fc1"),
                          scaled("mlp.fc2", "layer_scale2.lambda1")});
    }
    return blocks;
}

/// The layer for a patch's raw bytes, with ImageNet's means and spreads folded in.
Affine patchLayerOf(const Weights& weights) {
    const Affine trained = Affine::named(weights, "embeddings.patch_embeddings.projection");
    const at::Tensor weight = trained.weight.permute({0, 2, 3, 1}) / at::tensor({0.229F, 0.224F, 0.225F});
    return {weight.flatten(1) / 255, trained.bias - (weight * at::tensor({0.485F, 0.456F, 0.406F})).sum({1, 2, 3})};
}

} // namespace

Dinov2::Dinov2(const Weights& weights, const at::TensorOptions& options)
    : patches_(patchLayerOf(weights).to(options.dtype(at::kFloat))),
      transformer_(blocksOf(weights), Affine::named(weights, "layernorm"), {64, 1e-6, "none", false}, options) {
    const at::Tensor positions = weights["embeddings.position_embeddings"].to(options.device());
    const std::int64_t side = std::lround(std::sqrt(positions.size(1) - 1));
    classToken_ = weights["embeddings.cls_token"].to(options.device()) + positions.slice(1, 0, 1);
    positions_ = positions.slice(1, 1).reshape({1, side, side, -1}).permute({0, 3, 1, 2});
}

at::Tensor Dinov2::operator()(const at::Tensor& pictures) const {
    const std::int64_t count = pictures.size(0);
    const std::int64_t rows = pictures.size(1) / kPatchSide;
    const std::int64_t columns = pictures.size(2) / kPatchSide;
    const at::Tensor patches = patchesOf(pictures.to(classToken_.device()), kPatchSide);
    const at::Tensor places = at::upsample_bicubic2d(positions_, {rows, columns}, false).flatten(2).transpose(1, 2);
    const at::Tensor tokens = at::cat({classToken_.expand({count, 1, -1}), patches_(patches) + places}, 1);
    return transformer_(tokens).slice(1, 1).mean(1).cpu();
}

} // namespace warpline::encoders
