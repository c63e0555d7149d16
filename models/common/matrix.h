#pragma once

#include <cstdint>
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

} // namespace warpline
