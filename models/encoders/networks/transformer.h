#pragma once

#include "models/encoders/networks/safetensors.h"

namespace warpline::encoders {

struct Affine {
    at::Tensor weight;
    at::Tensor bias;

    static Affine named(const Weights& weights, const std::string& name) {
        return {weights[name + ".weight"], weights[name + ".bias"]};
    }
    Affine to(const at::TensorOptions& options) const { return {weight.to(options), bias.to(options)}; }
};

/// A stack of attention blocks that normalise before each half. The sum between blocks is always in floats.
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

    /// `options` says where the matrix products run, and in which type.
    Transformer(std::vector<Block> blocks, const Affine& lastNorm, double epsilon, const at::TensorOptions& options);

    /// Takes and gives batch × tokens × width, and overwrites its input.
    at::Tensor operator()(const at::Tensor& tokens) const;

private:
    at::Tensor normalised(const at::Tensor& tokens, const Affine& norm) const;

    std::vector<Block> blocks_;
    Affine lastNorm_;
    double epsilon_;
    at::ScalarType type_;
};

} // namespace warpline::encoders
