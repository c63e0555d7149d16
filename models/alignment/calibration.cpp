#include "models/alignment/calibration.h"

#include <algorithm>

namespace warpline::alignment {
namespace {

// The transitions that a person settles are few and not typical, so the usual value counts as many of them.
constexpr double kUsualOverconfidence = 1.55;
constexpr double kUsualWeight = 30;
constexpr double kLargestRatio = 6;

/// The frames between two placings of one transition's end and start.
std::int64_t framesBetween(FrameRange truth, FrameRange guess) {
    const auto [firstEnd, lastEnd] = std::minmax(truth.start, guess.start);
    const auto [firstStart, lastStart] = std::minmax(truth.end, guess.end);
    return (lastEnd - firstEnd) + (lastStart - std::max(firstStart, lastEnd));
}

} // namespace

void Calibration::add(const Lattice& lattice, Heed heed, const Placement& guess) {
    const std::span<const Frame> edges = lattice.edges();
    // Keeps a tiny doubt from making a tiny error look huge.
    const double slack = static_cast<double>(edges.back() - edges.front()) / static_cast<double>(4 * lattice.ticks());
    for (const auto& [into, ticks] : lattice.settled()) {
        if (!hides(heed, into)) {
            continue;
        }
        const std::size_t step = into.value();
        const FrameRange guessed{step > 0 ? guess.steps[step - 1].end : edges.front(),
                                 step < guess.steps.size() ? guess.steps[step].start : edges.back()};
        const std::int64_t wrong = framesBetween({edges[ticks.start.value()], edges[ticks.end.value()]}, guessed);
        ratios_ += std::min((static_cast<double>(wrong) + slack) / (guess.doubt[step] + slack), kLargestRatio);
        ++count_;
    }
}

double Calibration::overconfidence() const {
    return (ratios_ + kUsualWeight * kUsualOverconfidence) / (count_ + kUsualWeight);
}

} // namespace warpline::alignment
