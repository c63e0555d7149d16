#pragma once

#include "models/encoders/image_encoder.h"
#include "models/encoders/networks/transformer.h"

/// The two halves of the checkpoints that Hugging Face's SiglipModel reads. Both give rows in the processor's memory.
namespace warpline::encoders {

class SiglipVision {
public:
    static constexpr std::int64_t kSmallestSide = kSiglipSide;

    SiglipVision(const Weights& weights, const at::TensorOptions& options);

    /// From count × height × width × 3 bytes.
    at::Tensor operator()(const at::Tensor& pictures) const;

    std::int64_t width() const { return positions_.size(1); }

private:
    at::Tensor pooled(const at::Tensor& tokens) const;

    at::Tensor positions_;
    Affine patches_;
    Transformer transformer_;
    at::Tensor probe_; ///< Heads × width: what each head of the pooling looks for in a token.
    Affine values_;
    Affine afterPooling_;
    Affine beforeWidening_;
    Affine widen_;
    Affine narrow_;
};

class SiglipText {
public:
    SiglipText(const Weights& weights, const at::TensorOptions& options);

    /// From count × length token numbers.
    at::Tensor operator()(const at::Tensor& texts) const;

    std::int64_t width() const { return head_.weight.size(0); }

private:
    at::Tensor tokens_;
    at::Tensor positions_;
    Transformer transformer_;
    Affine head_;
};

} // namespace warpline::encoders
