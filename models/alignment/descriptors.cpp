#include "models/alignment/descriptors.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace warpline::alignment {
namespace {

// Widths of the Gaussian blurs, in ticks.
constexpr int kChangeBlur = 1;
constexpr int kSlopeBlur = 2;
constexpr int kContextBlur = 3;

// Brings slopes to about the size of the other parts, since the scorer's ridge treats all alike.
constexpr float kSlopeGain = 4;

constexpr float kChangeWeight = 0.6F; // nats for a standard deviation of change

Matrix blurAlongTime(const Matrix& values, int sigma) {
    const int reach = 4 * sigma;
    std::vector<float> kernel;
    for (int offset = -reach; offset <= reach; ++offset) {
        kernel.push_back(std::exp(static_cast<float>(-offset * offset) / static_cast<float>(2 * sigma * sigma)));
    }
    const float total = std::reduce(kernel.begin(), kernel.end());
    Matrix blurred(values.rows(), values.columns());
    for (std::int64_t tick = 0; tick < values.rows(); ++tick) {
        for (int offset = -reach; offset <= reach; ++offset) {
            const auto source = std::clamp<std::int64_t>(tick + offset, 0, values.rows() - 1);
            addScaled(blurred.row(tick), values.row(source), kernel[offset + reach] / total);
        }
    }
    return blurred;
}

Matrix descriptorsOf(const Matrix& projected) {
    const std::int64_t width = projected.columns();
    const Matrix context = blurAlongTime(projected, kContextBlur);
    const Matrix smooth = blurAlongTime(projected, kSlopeBlur);
    Matrix descriptors(projected.rows(), 3 * width);
    for (std::int64_t tick = 0; tick < projected.rows(); ++tick) {
        const std::span<float> row = descriptors.row(tick);
        std::ranges::copy(projected.row(tick), row.begin());
        std::ranges::copy(context.row(tick), row.begin() + width);
        const std::int64_t before = std::max<std::int64_t>(tick - 1, 0);
        const std::int64_t after = std::min(tick + 1, projected.rows() - 1);
        const float gain = kSlopeGain / static_cast<float>(std::max<std::int64_t>(after - before, 1));
        addScaled(row.last(width), smooth.row(after), gain);
        addScaled(row.last(width), smooth.row(before), -gain);
    }
    return descriptors;
}

Matrix boundaryCostsOf(const Matrix& projected) {
    const Matrix smooth = blurAlongTime(projected, kChangeBlur);
    Matrix costs(projected.rows(), 1);
    const std::span<float> change = costs.values();
    for (std::int64_t tick = 1; tick < smooth.rows(); ++tick) {
        const auto now = smooth.row(tick);
        change[tick] = std::sqrt(std::inner_product(now.begin(), now.end(), smooth.row(tick - 1).begin(), 0.0F,
                                                    std::plus(), [](float a, float b) { return (a - b) * (a - b); }));
    }
    const auto count = static_cast<double>(change.size());
    const auto mean = static_cast<float>(std::accumulate(change.begin(), change.end(), 0.0) / count);
    std::ranges::for_each(change, [mean](float& value) { value -= mean; });
    const double squares = std::inner_product(change.begin(), change.end(), change.begin(), 0.0);
    const auto spread = static_cast<float>(std::sqrt(squares / count) + 1e-6);
    std::ranges::for_each(change, [spread](float& value) { value *= -kChangeWeight / spread; });
    return costs;
}

} // namespace

Description describe(const Matrix& projected) {
    return {descriptorsOf(projected), boundaryCostsOf(projected)};
}

} // namespace warpline::alignment
