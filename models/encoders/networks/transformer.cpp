#include "models/encoders/networks/transformer.h"

#include <ATen/ops/gelu.h>
#include <ATen/ops/layer_norm.h>
#include <ATen/ops/linear.h>
#include <ATen/ops/scaled_dot_product_attention.h>

namespace warpline::encoders {
namespace {

constexpr std::int64_t kHeadWidth = 64;

at::Tensor through(const Affine& layer, const at::Tensor& input) {
    return at::linear(input, layer.weight, layer.bias);
}

} // namespace

Transformer::Transformer(std::vector<Block> blocks, const Affine& lastNorm, double epsilon,
                         const at::TensorOptions& options)
    : blocks_(std::move(blocks)), lastNorm_(lastNorm.to(options.dtype(at::kFloat))), epsilon_(epsilon),
      type_(options.dtype().toScalarType()) {
    for (Block& block : blocks_) {
        for (Affine* norm : {&block.beforeAttention, &block.beforeWidening}) {
            *norm = norm->to(options.dtype(at::kFloat));
        }
        for (Affine* layer : {&block.queryKeyValue, &block.afterAttention, &block.widen, &block.narrow}) {
            *layer = layer->to(options);
        }
    }
}

at::Tensor Transformer::normalised(const at::Tensor& tokens, const Affine& norm) const {
    return at::layer_norm(tokens, {tokens.size(2)}, norm.weight, norm.bias, epsilon_);
}

at::Tensor Transformer::operator()(const at::Tensor& tokens) const {
    for (const Block& block : blocks_) {
        const at::Tensor heads = through(block.queryKeyValue, normalised(tokens, block.beforeAttention).to(type_))
                                     .view({tokens.size(0), tokens.size(1), 3, -1, kHeadWidth})
                                     .permute({2, 0, 3, 1, 4});
        const at::Tensor attended = at::scaled_dot_product_attention(heads[0], heads[1], heads[2]);
        tokens.add_(through(block.afterAttention, attended.transpose(1, 2).flatten(2)));
        at::Tensor wide = through(block.widen, normalised(tokens, block.beforeWidening).to(type_));
        tokens.add_(through(block.narrow, at::gelu_(wide)));
    }
    return normalised(tokens, lastNorm_);
}

} // namespace warpline::encoders
