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
constexpr int kDriftBlur = 15;

// Brings slopes to about the size of the other parts, since the scorer's ridge treats all alike.
constexpr float kSlopeGain = 4;

constexpr float kChangeWeight = 0.7F; // nats for a standard deviation of change

class Blur {
public:
    explicit Blur(int sigma) : reach_(4 * sigma) {
        for (int offset = -reach_; offset <= reach_; ++offset) {
            kernel_.push_back(std::exp(static_cast<float>(-offset * offset) / static_cast<float>(2 * sigma * sigma)));
        }
        total_ = std::reduce(kernel_.begin(), kernel_.end());
    }

    /// Adds `gain` times the blurred row `tick` to `sum`.
    void add(std::span<float> sum, const Matrix& values, std::int64_t tick, float gain) const {
        for (int offset = -reach_; offset <= reach_; ++offset) {
            const auto source = std::clamp<std::int64_t>(tick + offset, 0, values.rows() - 1);
            addScaled(sum, values.row(source), gain * kernel_[offset + reach_] / total_);
        }
    }

private:
    int reach_;
    std::vector<float> kernel_;
    float total_;
};

void markFineStretches(std::span<float> costs, std::span<const Frame> edges) {
    constexpr float kReward = 4;
    constexpr std::size_t kLeastTicks = 4;
    const std::int64_t usual = (edges.back() - edges.front()) / std::ssize(costs);
    for (std::size_t first = 0, end = 0; first < costs.size(); first = ++end) {
        while (end < costs.size() && 2 * (edges[end + 1] - edges[end]) < usual) {
            ++end;
        }
        if (end - first >= kLeastTicks && end < costs.size()) {
            std::ranges::fill(costs.subspan(first, end - first), 0.0F);
            costs[first] = costs[end] = -kReward;
        }
    }
}

} // namespace

Matrix descriptorsOf(const Matrix& projected, std::span<const Tick> ticks) {
    const std::int64_t width = projected.columns();
    const Blur context(kContextBlur);
    const Blur smooth(kSlopeBlur);
    Matrix descriptors(std::ssize(ticks), 3 * width);
    for (std::int64_t index = 0; index < descriptors.rows(); ++index) {
        const std::int64_t tick = ticks[index].value();
        const std::span<float> row = descriptors.row(index);
        std::ranges::copy(projected.row(tick), row.begin());
        context.add(row.subspan(width, width), projected, tick, 1);
        const std::int64_t before = std::max<std::int64_t>(tick - 1, 0);
        const std::int64_t after = std::min(tick + 1, projected.rows() - 1);
        const float gain = kSlopeGain / static_cast<float>(std::max<std::int64_t>(after - before, 1));
        smooth.add(row.last(width), projected, after, gain);
        smooth.add(row.last(width), projected, before, -gain);
    }
    return descriptors;
}

Matrix withoutDrift(const Matrix& features) {
    const Blur drift(kDriftBlur);
    Matrix steady = features;
    for (std::int64_t tick = 0; tick < features.rows(); ++tick) {
        drift.add(steady.row(tick), features, tick, -1);
    }
    return steady;
}

std::vector<float> boundaryCostsOf(const Matrix& projected, std::span<const Frame> edges) {
    const Blur smooth(kChangeBlur);
    std::vector<float> change(projected.rows());
    std::vector<float> step(projected.columns());
    for (std::int64_t tick = 1; tick < projected.rows(); ++tick) {
        std::ranges::fill(step, 0.0F);
        smooth.add(step, projected, tick, 1);
        smooth.add(step, projected, tick - 1, -1);
        change[tick] = std::sqrt(std::inner_product(step.begin(), step.end(), step.begin(), 0.0F));
    }
    const auto count = static_cast<double>(change.size());
    const auto mean = static_cast<float>(std::accumulate(change.begin(), change.end(), 0.0) / count);
    std::ranges::for_each(change, [mean](float& value) { value -= mean; });
    const double squares = std::inner_product(change.begin(), change.end(), change.begin(), 0.0);
    const auto spread = static_cast<float>(std::sqrt(squares / count) + 1e-6);
    std::ranges::for_each(change, [spread](float& value) { value *= -kChangeWeight / spread; });
    markFineStretches(change, edges);
    return change;
}

} // namespace warpline::alignment
