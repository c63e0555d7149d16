#include "models/alignment/rivals.h"

#include "models/common/keep_first.h"

#include <cmath>
#include <map>
#include <numeric>

namespace warpline::alignment {

Rivals::Rivals(std::span<const std::vector<Step>> transcripts) : transcripts_(transcripts) {
    for (const std::vector<Step>& steps : transcripts) {
        std::map<LabelIndex, double> counts;
        std::ranges::for_each(steps, [&](const Step& step) { ++counts[step.label]; });
        std::vector<Share>& shares = shares_.emplace_back();
        for (const auto& [label, count] : counts) {
            shares.push_back({label, std::sqrt(count / static_cast<double>(steps.size()))});
        }
    }
}

Rival Rivals::bestFor(const Placer& placer, const Matrix& allEvidence, const Transcript& own) const {
    constexpr std::size_t kMostTried = 50;
    std::vector<double> ofClass(allEvidence.columns());
    for (std::int64_t tick = 0; tick < allEvidence.rows(); ++tick) {
        std::ranges::transform(ofClass, allEvidence.row(tick), ofClass.begin(),
                               [](double sum, float evidence) { return sum + std::max(evidence, 0.0F); });
    }
    std::vector<double> seen;
    for (auto phases = ofClass.begin() + 1; phases != ofClass.end(); phases += kPhases) {
        seen.push_back(std::sqrt(std::reduce(phases, phases + kPhases)));
    }
    std::vector<std::pair<double, std::size_t>> likeness;
    for (const std::vector<Share>& shares : shares_) {
        double overlap = 0;
        std::ranges::for_each(shares, [&](const Share& share) { overlap += share.root * seen[share.label.value()]; });
        likeness.emplace_back(-overlap, likeness.size());
    }
    keepFirst(likeness, kMostTried, std::identity());

    const FrameRange all{placer.edges().front(), placer.edges().back()};
    const double written = placer.costOf({own.steps}, all, allEvidence);
    Rival best;
    for (const auto& [unlike, index] : likeness) {
        const double gain = written - placer.costOf({transcripts_[index]}, all, allEvidence);
        best = gain > best.gain ? Rival{index, gain} : best;
    }
    return best;
}

} // namespace warpline::alignment
