#include "models/metrics/recognition.h"

#include "models/common/matrix.h"

#include <limits>

namespace warpline::metrics {
namespace {

constexpr double kEndless = std::numeric_limits<double>::infinity();

/// Less their mean.
std::vector<float> ranksOf(std::span<const float> values) {
    std::vector sorted(values.begin(), values.end());
    std::ranges::sort(sorted);
    std::vector<float> ranks;
    for (const float value : values) {
        const auto [first, last] = std::ranges::equal_range(sorted, value);
        ranks.push_back(static_cast<float>((first - sorted.begin()) - (sorted.end() - last)));
    }
    return ranks;
}

} // namespace

void SeenUnseenCurve::add(std::span<const float> scores, std::span<const Standing> standings, std::size_t truth) {
    std::size_t ahead = 0;
    std::vector<float> others;
    for (std::size_t index = 0; index < scores.size(); ++index) {
        if (standings[index] == standings[truth]) {
            ahead += index != truth && scores[index] >= scores[truth] ? 1 : 0;
        } else if (standings[index] != Standing::Excluded) {
            others.push_back(scores[index]);
        }
    }
    // How far it leads the first class of the other kind that would push it out of the top.
    double lead = ahead < top_ && std::isfinite(scores[truth]) ? kEndless : -kEndless;
    if (lead > 0 && top_ - ahead <= others.size()) {
        const auto rival = others.begin() + static_cast<std::ptrdiff_t>(top_ - ahead - 1);
        std::ranges::nth_element(others, rival, std::greater());
        lead = scores[truth] - *rival;
    }
    standings[truth] == Standing::Seen ? losses_.push_back(lead) : gains_.push_back(-lead);
}

std::vector<SeenUnseenCurve::Point> SeenUnseenCurve::points() const {
    std::vector<std::pair<double, bool>> changes;
    std::ranges::for_each(losses_, [&](double bias) { changes.emplace_back(bias, false); });
    std::ranges::for_each(gains_, [&](double bias) { changes.emplace_back(bias, true); });
    std::ranges::sort(changes);
    std::vector<Point> curve;
    Point point{-kEndless, 1, 0};
    double last = -kEndless;
    changes.emplace_back(kEndless, false);
    for (const auto& [bias, isGain] : changes) {
        if (bias > last) {
            point.bias = (last + bias) / 2;
            curve.push_back(point);
        }
        last = bias;
        isGain ? point.unseen += 1 / static_cast<double>(gains_.size())
               : point.seen -= 1 / static_cast<double>(losses_.size());
    }
    return curve;
}

double SeenUnseenCurve::area() const {
    double sum = 0;
    Point last{0, 0, 0};
    for (const Point& point : points()) {
        sum += point.seen * (point.unseen - last.unseen);
        last = point;
    }
    return sum;
}

SeenUnseenCurve::Point SeenUnseenCurve::at(double bias) const {
    const auto share = [](const std::vector<double>& all, const auto& isRight) {
        return static_cast<double>(std::ranges::count_if(all, isRight)) / static_cast<double>(all.size());
    };
    return {bias, share(losses_, [&](double limit) { return bias < limit; }),
            share(gains_, [&](double limit) { return bias > limit; })};
}

double averagePrecision(std::span<const float> scores, const std::vector<bool>& isPositive) {
    std::vector all(scores.begin(), scores.end());
    std::vector<float> positives;
    for (std::size_t index = 0; index < scores.size(); ++index) {
        if (isPositive[index]) {
            positives.push_back(scores[index]);
        }
    }
    std::ranges::sort(all);
    std::ranges::sort(positives);
    double sum = 0;
    for (const float score : positives) {
        sum += static_cast<double>(positives.end() - std::ranges::lower_bound(positives, score)) /
               static_cast<double>(all.end() - std::ranges::lower_bound(all, score));
    }
    return sum / static_cast<double>(positives.size());
}

double rankCorrelation(std::span<const float> left, std::span<const float> right) {
    std::vector<float> first = ranksOf(left);
    std::vector<float> second = ranksOf(right);
    scaleToUnitLength(first);
    scaleToUnitLength(second);
    return dot(first, second);
}

} // namespace warpline::metrics
