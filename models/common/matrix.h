#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numeric>
#include <span>
#include <vector>

namespace warpline {

/// Floats in row-major order. It keeps linear algebra libraries, which are slow to compile, out of the interfaces.
class Matrix {
public:
    Matrix() = default;
    Matrix(std::int64_t rows, std::int64_t columns) : rows_(rows), columns_(columns), values_(rows * columns) {}

    std::int64_t rows() const { return rows_; }
    std::int64_t columns() const { return columns_; }

    std::span<float> values() { return values_; }
    std::span<const float> values() const { return values_; }
    std::span<float> row(std::int64_t index) { return values().subspan(index * columns_, columns_); }
    std::span<const float> row(std::int64_t index) const { return values().subspan(index * columns_, columns_); }
    float& operator()(std::int64_t row, std::int64_t column) { return values_[row * columns_ + column]; }
    float operator()(std::int64_t row, std::int64_t column) const { return values_[row * columns_ + column]; }

    friend bool operator==(const Matrix&, const Matrix&) = default;

private:
    std::int64_t rows_ = 0;
    std::int64_t columns_ = 0;
    std::vector<float> values_;
};

/// Adds `weight` times `values` to `sum`.
inline void addScaled(std::span<float> sum, std::span<const float> values, float weight) {
    for (std::size_t i = 0; i < sum.size(); ++i) {
        sum[i] += weight * values[i];
    }
}

inline float dot(std::span<const float> left, std::span<const float> right) {
    return std::transform_reduce(left.begin(), left.end(), right.begin(), 0.0F);
}

/// Zeros stay as they are.
inline void scaleToUnitLength(std::span<float> values) {
    const float length = std::max(std::sqrt(dot(values, values)), 1e-12F);
    std::ranges::for_each(values, [length](float& value) { value /= length; });
}

inline Matrix withUnitRows(Matrix matrix) {
    for (std::int64_t row = 0; row < matrix.rows(); ++row) {
        scaleToUnitLength(matrix.row(row));
    }
    return matrix;
}

inline Matrix rowsOf(const Matrix& matrix, std::span<const std::int64_t> rows) {
    Matrix chosen(std::ssize(rows), matrix.columns());
    for (std::int64_t row = 0; row < chosen.rows(); ++row) {
        std::ranges::copy(matrix.row(rows[row]), chosen.row(row).begin());
    }
    return chosen;
}

} // namespace warpline
