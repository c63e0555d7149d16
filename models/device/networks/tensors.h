#pragma once

#include "models/common/matrix.h"

#include <ATen/ops/from_blob.h>

namespace warpline {

/// A tensor of these numbers, which on the processor shares their memory. If they are constant, it must only be read.
template <class Numbers>
at::Tensor tensorOf(const Numbers& numbers, at::Device device) {
    using Number = std::ranges::range_value_t<Numbers>;
    return at::from_blob(const_cast<Number*>(std::data(numbers)), {std::ssize(numbers)},
                         c10::CppTypeToScalarType<Number>::value)
        .to(device);
}

inline at::Tensor tensorOf(const Matrix& matrix, at::Device device) {
    return tensorOf(matrix.values(), device).view({matrix.rows(), matrix.columns()});
}

inline void copyInto(std::span<float> numbers, const at::Tensor& tensor) {
    at::from_blob(numbers.data(), tensor.sizes()).copy_(tensor.detach());
}

inline Matrix matrixOf(const at::Tensor& tensor) {
    Matrix matrix(tensor.size(0), tensor.size(1));
    copyInto(matrix.values(), tensor);
    return matrix;
}

} // namespace warpline
