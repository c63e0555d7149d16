#pragma once

#include "models/common/matrix.h"

#include <optional>

namespace warpline {

/// The widest features that can be aligned.
constexpr std::int64_t kWidestFeatures = 8192;

/// The axes of a file of features. Nothing in the file says which of them is time.
class FeatureShape {
public:
    FeatureShape() = default;
    explicit FeatureShape(const Matrix& values);

    /// The width that this file suggests by itself.
    std::int64_t likelyWidth() const { return likelyTimeMajor_ ? columns_ : rows_; }

    /// Whether rows are moments, given the project's width. Nothing if neither axis has that length.
    std::optional<bool> isTimeMajor(std::int64_t width) const;

    std::int64_t samples(std::int64_t width) const { return rows_ * columns_ / width; }

private:
    std::int64_t rows_ = 0;
    std::int64_t columns_ = 0;
    bool likelyTimeMajor_ = false;
};

/// The width that most of these files suggest and allow.
std::int64_t commonWidth(std::span<const FeatureShape> shapes);

} // namespace warpline
