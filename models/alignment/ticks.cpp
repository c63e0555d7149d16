#include "models/alignment/ticks.h"

#include "models/alignment/descriptors.h"
#include "models/alignment/sharp_changes.h"
#include "models/common/eigen_view.h"

#include <algorithm>
#include <cmath>

namespace warpline::alignment {
namespace {

/// The first sample of each tick, and then the number of samples.
std::vector<std::int64_t> firstSamples(const Samples& samples, Seconds length) {
    const Seconds duration = samples.times.back() - samples.times.front();
    const Seconds evenLength = duration / std::max(1.0, std::round(duration / length));
    std::vector<std::int64_t> first;
    double previousTick = -1;
    for (std::int64_t sample = 0; sample < samples.values.rows(); ++sample) {
        const Seconds middle = (samples.times[sample] + samples.times[sample + 1]) / 2;
        const double tick = std::floor((middle - samples.times.front()) / evenLength);
        if (tick > previousTick && (first.empty() || samples.edges[sample] > samples.edges[first.back()]) &&
            samples.edges[sample] < samples.edges.back()) {
            first.push_back(sample);
            previousTick = tick;
        }
    }
    first.push_back(samples.values.rows());
    return first;
}

/// K-means from an even start, in which a cluster stays a run of samples: each edge goes where it parts its two best.
std::vector<std::int64_t> clustered(const Samples& samples, std::vector<std::int64_t> first) {
    constexpr int kPasses = 5;
    const auto values = view(samples.values);
    const auto meanOf = [&](std::size_t tick) -> Eigen::RowVectorXf {
        return values.middleRows(first[tick], first[tick + 1] - first[tick]).colwise().mean();
    };
    for (int pass = 0; pass < kPasses; ++pass) {
        for (std::size_t tick = 1; tick + 1 < first.size(); ++tick) {
            const Eigen::RowVectorXf before = meanOf(tick - 1);
            const Eigen::RowVectorXf after = meanOf(tick);
            float cost = 0;
            float least = std::numeric_limits<float>::infinity();
            for (std::int64_t edge = first[tick - 1] + 1; edge < first[tick + 1]; ++edge) {
                cost += (values.row(edge - 1) - before).squaredNorm() - (values.row(edge - 1) - after).squaredNorm();
                if (cost < least && samples.edges[edge] > samples.edges[first[tick - 1]] &&
                    samples.edges[edge] < samples.edges[first[tick + 1]]) {
                    least = cost;
                    first[tick] = edge;
                }
            }
        }
    }
    return first;
}

void subtractMeanRow(Matrix& matrix) {
    std::vector<double> sum(matrix.columns());
    for (std::int64_t row = 0; row < matrix.rows(); ++row) {
        std::ranges::transform(sum, matrix.row(row), sum.begin(), std::plus());
    }
    const auto rows = static_cast<double>(matrix.rows());
    for (std::int64_t row = 0; row < matrix.rows(); ++row) {
        std::ranges::transform(matrix.row(row), sum, matrix.row(row).begin(),
                               [rows](double value, double total) { return static_cast<float>(value - total / rows); });
    }
}

} // namespace

Seconds tickLength(Seconds duration, std::int64_t steps) {
    return duration / (static_cast<double>(steps) * kTicksPerMeanStep);
}

Ticks poolIntoTicks(const Samples& samples, Seconds length, FeatureKind kind, Pooling pooling) {
    const std::vector<std::int64_t> first =
        (pooling == Pooling::ByTime ? cutAtSharpChanges : clustered)(samples, firstSamples(samples, length));
    Ticks ticks{Matrix(std::ssize(first) - 1, samples.values.columns()), {}};
    for (std::int64_t tick = 0; tick < ticks.features.rows(); ++tick) {
        const float weight = 1 / static_cast<float>(first[tick + 1] - first[tick]);
        for (std::int64_t sample = first[tick]; sample < first[tick + 1]; ++sample) {
            addScaled(ticks.features.row(tick), samples.values.row(sample), weight);
        }
    }
    for (const std::int64_t sample : first) {
        ticks.edges.push_back(samples.edges[sample]);
    }
    if (kind != FeatureKind::General) {
        // Without the root, a few fast movements outweigh all the fine ones.
        for (float& value : ticks.features.values()) {
            value = std::sqrt(value);
        }
    }
    subtractMeanRow(ticks.features);
    return ticks;
}

void addAppearance(Ticks& ticks, const Samples& appearance) {
    Matrix pooled(ticks.features.rows(), appearance.values.columns());
    for (std::int64_t tick = 0; tick < pooled.rows(); ++tick) {
        const FrameRange frames{ticks.edges[tick], ticks.edges[tick + 1]};
        auto sample = std::ranges::upper_bound(appearance.edges, frames.start) - appearance.edges.begin() - 1;
        for (; sample < appearance.values.rows() && appearance.edges[sample] < frames.end; ++sample) {
            const auto shared =
                std::min(appearance.edges[sample + 1], frames.end) - std::max(appearance.edges[sample], frames.start);
            addScaled(pooled.row(tick), appearance.values.row(sample),
                      static_cast<float>(shared) / static_cast<float>(frames.size()));
        }
    }
    const Matrix steady = withoutDrift(pooled);
    Matrix both(pooled.rows(), ticks.features.columns() + pooled.columns());
    for (std::int64_t tick = 0; tick < both.rows(); ++tick) {
        std::ranges::copy(steady.row(tick), std::ranges::copy(ticks.features.row(tick), both.row(tick).begin()).out);
    }
    ticks.features = std::move(both);
}

} // namespace warpline::alignment
