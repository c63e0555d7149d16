#pragma once

#include "models/encoders/networks/transformer.h"

namespace warpline::encoders {

/// Reads the checkpoints that Hugging Face's Dinov2Model reads.
class Dinov2 {
public:
    static constexpr std::int64_t kSmallestSide = 42;

    Dinov2(const Weights& weights, const at::TensorOptions& options);

    /// From count × height × width × 3 bytes to count × features floats, both in the processor's memory.
    at::Tensor operator()(const at::Tensor& pictures) const;

    std::int64_t width() const { return classToken_.size(2); }

private:
    Affine patches_;
    at::Tensor classToken_;
    at::Tensor positions_; ///< 1 × features × rows × columns, as it was trained.
    Transformer transformer_;
};

} // namespace warpline::encoders
