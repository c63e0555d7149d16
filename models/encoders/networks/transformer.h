#pragma once

#include "models/encoders/networks/safetensors.h"

namespace warpline::encoders {

struct Affine {
    at::Tensor weight;
    at::Tensor bias;

    static Affine named(const Weights& weights, const std::string& name) {
        return {weights[name + ".weight"], weights[name + ".bias"]};
    }
    /// Query, key and value as one product.
    static Affine joined(const Affine& query, const Affine& key, const Affine& value);

    Affine to(const at::TensorOptions& options) const { return {weight.to(options), bias.to(options)}; }
    at::Tensor operator()(const at::Tensor& input) const;
    at::Tensor normalise(const at::Tensor& input, double epsilon) const;
};

/// The pictures' patches as rows of floats. From count × height × width × 3 bytes to count × patches × bytes.
at::Tensor patchesOf(const at::Tensor& pictures, std::int64_t side);

/// A stack of attention blocks. The sum between blocks is always in floats.
class Transformer {
public:
    struct Block {
        Affine beforeAttention;
        Affine queryKeyValue;
        Affine afterAttention;
        Affine beforeWidening;
        Affine widen;
        Affine narrow;
    };

    struct Style {
        std::int64_t headWidth;
        double epsilon;
        const char* gelu; ///< As LibTorch names its approximations.
        /// BERT's way: the sum itself is normalised, and not only what each half reads of it.
        bool normalisesSum;
    };

    /// `options` says where the matrix products run, and in which type.
    Transformer(std::vector<Block> blocks, const Affine& lastNorm, Style style, const at::TensorOptions& options);

    /// Takes and gives batch × tokens × width, and overwrites its input.
    at::Tensor operator()(const at::Tensor& tokens) const;

private:
    at::Tensor inputOfHalf(const at::Tensor& tokens, const Affine& norm) const;

    std::vector<Block> blocks_;
    Affine lastNorm_;
    Style style_;
    at::ScalarType type_;
};

} // namespace warpline::encoders
