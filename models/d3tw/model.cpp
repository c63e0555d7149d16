#include "models/d3tw/model.h"

#include "models/alignment/projection.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace warpline::d3tw {
namespace {

/// A network that has had little to learn from gets less.
float sayOf(const Member& member) {
    constexpr float kMostSay = 0.55F;
    constexpr float kTicksForHalfOfIt = 1000;
    const float ticks = std::reduce(member.classTicks.begin(), member.classTicks.end());
    return kMostSay * ticks / (ticks + kTicksForHalfOfIt);
}

} // namespace

std::vector<float> Member::priors() const {
    constexpr float kPriorTicks = 5;
    const float all =
        std::reduce(classTicks.begin(), classTicks.end()) + kPriorTicks * static_cast<float>(classTicks.size());
    std::vector<float> shares;
    std::ranges::transform(classTicks, std::back_inserter(shares),
                           [all](float ticks) { return (ticks + kPriorTicks) / all; });
    return shares;
}

// A video takes milliseconds, which no card would repay.
Expert::Expert(const Model& model)
    : model_(model), network_(loadNetwork(model_.architecture(), model_.recipe, DeviceChoice::Cpu)) {
    std::ranges::transform(model_.members, std::back_inserter(heads_),
                           [this](const Member& member) { return network_->head(member.weights); });
}

// The mean of several members' logits is one linear head on their descriptors side by side.
alignment::Opinion Expert::opinionOn(const alignment::Ticks& ticks, std::optional<std::size_t> fold,
                                     std::span<const std::optional<LabelIndex>> labels,
                                     alignment::Chains askersChains) const {
    const Recipe& recipe = model_.recipe;
    const std::size_t first = fold.value_or(0);
    const std::int64_t count = fold ? 1 : std::ssize(heads_);
    const float share = 1 / static_cast<float>(count);
    const std::int64_t classes = heads_.front().rows();
    alignment::Opinion opinion{
        Matrix(ticks.features.rows(), count * recipe.width),
        {Matrix(classes, count * recipe.width), std::vector<float>(classes), std::vector<float>(classes)}};
    for (std::int64_t place = 0; place < count; ++place) {
        const Member& member = model_.members[first + place];
        const Matrix described =
            network_->describe(member.weights, alignment::project(ticks.features, member.projection));
        for (std::int64_t tick = 0; tick < described.rows(); ++tick) {
            std::ranges::copy(described.row(tick), opinion.descriptors.row(tick).begin() + place * recipe.width);
        }
        for (std::int64_t c = 0; c < classes; ++c) {
            const std::span<const float> row = heads_[first + place].row(c);
            addScaled(opinion.head.weights.row(c).subspan(place * recipe.width, recipe.width), row, share);
            opinion.head.offsets[c] += share * row.back();
        }
        addScaled(opinion.head.priors, member.priors(), share);
    }
    for (std::int64_t c = 0; c < classes && recipe.buildsOnAligner; ++c) {
        opinion.head.offsets[c] += std::log(opinion.head.priors[c]);
    }

    // A network can model gaps, and needs no allowance for them.
    opinion.head.offsets[alignment::kGapClass.value()] -= recipe.buildsOnAligner ? alignment::kGapAllowance : 0;

    opinion.classes.emplace_back(alignment::kGapClass);
    for (const std::optional<LabelIndex> label : labels) {
        for (std::int64_t phase = 0; phase < alignment::kPhases; ++phase) {
            opinion.classes.push_back(
                label ? std::optional(outputOf(alignment::classOf(*label, phase), recipe.phases())) : std::nullopt);
        }
    }
    const float say = sayOf(model_.members[first]);
    opinion.weight = askersChains == alignment::Chains::Timed ? say : 1 / alignment::kEvidenceWeight;
    opinion.scorersWeight = 1 - say;
    return opinion;
}

} // namespace warpline::d3tw
