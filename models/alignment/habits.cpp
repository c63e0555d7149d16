#include "models/alignment/habits.h"

#include <cmath>
#include <utility>

namespace warpline::alignment {

Habits::Habits(std::span<const std::vector<Step>> transcripts) {
    for (const std::vector<Step>& steps : transcripts) {
        std::optional<LabelIndex> before;
        for (std::size_t index = 0; index <= steps.size(); ++index) {
            const auto next = index < steps.size() ? std::optional(steps[index].label) : std::nullopt;
            ++pairs_[{std::exchange(before, next), next}];
            ++labels_[next];
            ++total_;
        }
    }
    for (const auto& [pair, count] : pairs_) {
        const Run run{pair.first, pair.second};
        usualLogChance_ += count / total_ * logChance(run, run);
    }
}

// Each pair's count is smoothed towards how common its second label is.
double Habits::logChance(const Run& run, const Run& leftOut) const {
    constexpr double kSmoothing = 4;
    const auto countIn = [](const auto& counts, const auto& key) {
        return counts.contains(key) ? counts.at(key) : 0.0;
    };
    double sum = 0;
    for (std::size_t index = 1; index < run.size(); ++index) {
        double together = countIn(pairs_, std::pair(run[index - 1], run[index]));
        double before = countIn(labels_, run[index - 1]);
        for (std::size_t own = 1; own < leftOut.size(); ++own) {
            before -= leftOut[own - 1] == run[index - 1] ? 1 : 0;
            together -= leftOut[own - 1] == run[index - 1] && leftOut[own] == run[index] ? 1 : 0;
        }
        const double usual = (countIn(labels_, run[index]) + 1) / (total_ + static_cast<double>(labels_.size()));
        sum += std::log((together + kSmoothing * usual) / (before + kSmoothing));
    }
    return sum;
}

double Habits::preference(const Run& changed, const Run& written) const {
    // A longer run is not to lose for its length alone, least of all in a project whose steps come in any order.
    const auto longerBy = static_cast<double>(std::ssize(changed) - std::ssize(written));
    return logChance(changed, written) - logChance(written, written) - longerBy * usualLogChance_;
}

} // namespace warpline::alignment
