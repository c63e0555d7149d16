#include "core/features/feature_shape.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace warpline {
namespace {

// How much smoother than the other an axis must be to be taken for time although it is the shorter.
constexpr double kDecisiveSmoothness = 1.5;
// Networks give wide features. Below this, a short axis is a few sensors, which may well resemble each other.
constexpr std::int64_t kLeastMoments = 32;

} // namespace

FeatureShape::FeatureShape(const Matrix& values) : rows_(values.rows()), columns_(values.columns()) {
    likelyTimeMajor_ = rows_ > columns_;
    if (std::max(rows_, columns_) > kWidestFeatures || std::min(rows_, columns_) < kLeastMoments) {
        return;
    }
    // A feature resembles itself a moment later more than it resembles its neighbour.
    double downwards = 0;
    double sideways = 0;
    for (std::int64_t row = 1; row < rows_; row += 1 + rows_ / 256) {
        for (std::int64_t column = 1; column < columns_; ++column) {
            downwards += std::abs(values(row, column) - values(row - 1, column));
            sideways += std::abs(values(row, column) - values(row, column - 1));
        }
    }
    if (rows_ == columns_ || std::max(downwards, sideways) > kDecisiveSmoothness * std::min(downwards, sideways)) {
        likelyTimeMajor_ = downwards < sideways;
    }
}

std::optional<bool> FeatureShape::isTimeMajor(std::int64_t width) const {
    if (width == likelyWidth()) {
        return likelyTimeMajor_;
    }
    return width == rows_ || width == columns_ ? std::optional(width == columns_) : std::nullopt;
}

std::int64_t commonWidth(std::span<const FeatureShape> shapes) {
    std::map<std::int64_t, std::int64_t> votes;
    for (const FeatureShape& shape : shapes) {
        votes[shape.likelyWidth()] += 2;
    }
    for (auto& [width, count] : votes) {
        count += std::ranges::count_if(
            shapes, [w = width](const FeatureShape& shape) { return shape.isTimeMajor(w).has_value(); });
    }
    const auto best = std::ranges::max_element(votes, {}, [](const auto& entry) { return entry.second; });
    return best == votes.end() ? 0 : best->first;
}

} // namespace warpline
