#include "models/alignment/sharp_changes.h"

#include "models/common/eigen_view.h"

#include <algorithm>

namespace warpline::alignment {
namespace {

constexpr std::int64_t kLeastSamplesInTick = 12;
constexpr std::int64_t kWindowsInTick = 24;
constexpr double kSharpAgainstUsual = 3.5;
constexpr std::int64_t kTicksForEachChange = 8;
constexpr std::int64_t kTicksOfBriefStretch = 5;

/// Before each sample: how far the mean of the next `window` is from that of the last, in standardised features.
std::vector<double> changesOf(const Matrix& values, std::int64_t window) {
    const auto row = [&](std::int64_t index) { return view(values).row(index).cast<double>().array(); };
    Eigen::Array<double, 1, Eigen::Dynamic> jitter = Eigen::RowVectorXd::Constant(values.columns(), 1e-30);
    for (std::int64_t sample = 1; sample < values.rows(); ++sample) {
        jitter += (row(sample) - row(sample - 1)).square();
    }
    Eigen::Array<double, 1, Eigen::Dynamic> difference = Eigen::RowVectorXd::Zero(values.columns());
    for (std::int64_t sample = 0; sample < window; ++sample) {
        difference += row(window + sample) - row(sample);
    }
    std::vector<double> changes(values.rows());
    for (std::int64_t sample = window; sample + window < values.rows(); ++sample) {
        changes[sample] = (difference.square() / jitter).sum();
        difference += row(sample + window) - 2 * row(sample) + row(sample - window);
    }
    return changes;
}

std::vector<std::int64_t> sharpest(const std::vector<double>& changes, std::int64_t window, std::int64_t most) {
    std::vector<double> sorted = changes;
    std::ranges::nth_element(sorted, sorted.begin() + std::ssize(sorted) / 2);
    const double least = kSharpAgainstUsual * sorted[sorted.size() / 2];
    std::vector<std::int64_t> peaks;
    for (std::int64_t sample = window; sample + window < std::ssize(changes); ++sample) {
        const auto here = changes.begin() + sample;
        if (*here > least && std::max_element(here - window, here + window) == here) {
            peaks.push_back(sample);
        }
    }
    std::ranges::stable_sort(peaks, std::greater(), [&](std::int64_t sample) { return changes[sample]; });
    peaks.resize(std::min(std::ssize(peaks), most));
    std::ranges::sort(peaks);
    return peaks;
}

/// The ticks that are far from the video's usual look, if they are few and hold much of all its variation.
std::vector<std::int64_t> burstsOf(const Matrix& values, std::span<const std::int64_t> first) {
    constexpr float kFarAgainstUsual = 3.5;
    constexpr float kShareOfVariation = 0.35F;
    Eigen::MatrixXf means(std::ssize(first) - 1, values.columns());
    for (std::int64_t tick = 0; tick < means.rows(); ++tick) {
        means.row(tick) = view(values).middleRows(first[tick], first[tick + 1] - first[tick]).colwise().mean();
    }
    const auto medianOf = [](Eigen::VectorXf numbers) {
        std::nth_element(numbers.begin(), numbers.begin() + numbers.size() / 2, numbers.end());
        return numbers[numbers.size() / 2];
    };
    Eigen::ArrayXf distances = Eigen::ArrayXf::Zero(means.rows());
    for (const auto& feature : means.colwise()) {
        const Eigen::ArrayXf squares = (feature.array() - medianOf(feature)).square();
        distances += squares / std::max(squares.mean(), 1e-30F);
    }
    const float far = kFarAgainstUsual * medianOf(distances);
    std::vector<std::int64_t> bursts;
    float variation = 0;
    for (std::int64_t tick = 0; tick < means.rows(); ++tick) {
        if (distances[tick] > far) {
            bursts.push_back(tick);
            variation += distances[tick];
        }
    }
    const bool isIdle = variation > kShareOfVariation * distances.sum() && 5 * std::ssize(bursts) < means.rows();
    return isIdle ? bursts : std::vector<std::int64_t>();
}

} // namespace

std::vector<std::int64_t> cutAtSharpChanges(const Samples& samples, std::vector<std::int64_t> first) {
    const std::int64_t ticks = std::ssize(first) - 1;
    const std::int64_t tick = samples.values.rows() / ticks;
    if (tick < kLeastSamplesInTick) {
        return first;
    }
    const std::int64_t window = std::max<std::int64_t>(tick / kWindowsInTick, 3);
    const std::vector<std::int64_t> peaks =
        sharpest(changesOf(samples.values, window), window, ticks / kTicksForEachChange);

    std::vector<std::int64_t> finer;
    for (const std::int64_t burst : burstsOf(samples.values, first)) {
        for (std::int64_t part = 0; part <= kTicksOfBriefStretch; ++part) {
            finer.push_back(first[burst] + (first[burst + 1] - first[burst]) * part / kTicksOfBriefStretch);
        }
    }
    std::erase_if(first, [&](std::int64_t edge) {
        const auto near = std::ranges::upper_bound(peaks, edge - tick / 2);
        return near != peaks.end() && *near <= edge + tick / 2 && edge > 0 && edge < samples.values.rows();
    });
    for (std::size_t peak = 0; peak < peaks.size(); ++peak) {
        const std::int64_t stretch = peak + 1 < peaks.size() ? peaks[peak + 1] - peaks[peak] : tick;
        for (std::int64_t part = 0; part < (stretch < tick ? kTicksOfBriefStretch : 1); ++part) {
            first.push_back(peaks[peak] + stretch * part / kTicksOfBriefStretch);
        }
    }
    first.insert(first.end(), finer.begin(), finer.end());
    // Features that are finer than the frames put several samples on one frame.
    std::ranges::sort(first);
    first.erase(std::ranges::unique(first, {}, [&](std::int64_t sample) { return samples.edges[sample]; }).begin(),
                first.end());
    first.back() = samples.values.rows();
    return first;
}

} // namespace warpline::alignment
