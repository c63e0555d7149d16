#pragma once

#include "models/common/matrix.h"

#include <Eigen/Core>

namespace warpline {

using RowMajorMatrix = Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

inline Eigen::Map<RowMajorMatrix> view(Matrix& matrix) {
    return {matrix.values().data(), matrix.rows(), matrix.columns()};
}

inline Eigen::Map<const RowMajorMatrix> view(const Matrix& matrix) {
    return {matrix.values().data(), matrix.rows(), matrix.columns()};
}

template <class Expression>
Matrix evaluated(const Eigen::MatrixBase<Expression>& expression) {
    Matrix matrix(expression.rows(), expression.cols());
    view(matrix) = expression;
    return matrix;
}

inline Eigen::Map<Eigen::ArrayXf> asArray(std::vector<float>& values) {
    return {values.data(), std::ssize(values)};
}

} // namespace warpline
