#include "models/encoders/networks/transformer.h"

#include <ATen/ops/cat.h>
#include <ATen/ops/gelu.h>
#include <ATen/ops/layer_norm.h>
#include <ATen/ops/linear.h>
#include <ATen/ops/scaled_dot_product_attention.h>

namespace warpline::encoders {

Affine Affine::joined(const Affine& query, const Affine& key, const Affine& value) {
    return {at::cat({query.weight, key.weight, value.weight}), at::cat({query.bias, key.bias, value.bias})};
}

at::Tensor Affine::operator()(const at::Tensor& input) const {
    return at::linear(input, weight, bias);
}

at::Tensor Affine::normalise(const at::Tensor& input, double epsilon) const {
    return at::layer_norm(input, {input.size(-1)}, weight, bias, epsilon);
}

at::Tensor patchesOf(const at::Tensor& pictures, std::int64_t side) {
    const std::int64_t rows = pictures.size(1) / side;
    const std::int64_t columns = pictures.size(2) / side;
    return pictures.view({-1, rows, side, columns, side, 3})
        .transpose(2, 3)
        .reshape({pictures.size(0), rows * columns, -1})
        .to(at::kFloat);
}

Transformer::Transformer(std::vector<Block> blocks, const Affine& lastNorm, Style style,
                         const at::TensorOptions& options)
    : blocks_(std::move(blocks)), lastNorm_(lastNorm.to(options.dtype(at::kFloat))), style_(style),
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

at::Tensor Transformer::inputOfHalf(const at::Tensor& tokens, const Affine& norm) const {
    const at::Tensor normalised = norm.normalise(tokens, style_.epsilon);
    if (style_.normalisesSum) {
        tokens.copy_(normalised);
    }
    return normalised.to(type_);
}

at::Tensor Transformer::operator()(const at::Tensor& tokens) const {
    for (const Block& block : blocks_) {
        const at::Tensor heads = block.queryKeyValue(inputOfHalf(tokens, block.beforeAttention))
                                     .view({tokens.size(0), tokens.size(1), 3, -1, style_.headWidth})
                                     .permute({2, 0, 3, 1, 4});
        const at::Tensor attended = at::scaled_dot_product_attention(heads[0], heads[1], heads[2]);
        tokens.add_(block.afterAttention(attended.transpose(1, 2).flatten(2)));
        at::Tensor wide = block.widen(inputOfHalf(tokens, block.beforeWidening));
        tokens.add_(block.narrow(at::gelu_(wide, style_.gelu)));
    }
    return lastNorm_.normalise(tokens, style_.epsilon);
}

} // namespace warpline::encoders
