#include "models/d3tw/free_decoder.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace warpline::d3tw {
namespace {

constexpr std::int64_t kStepStates = alignment::kLongestChain;
constexpr std::int64_t kStates = kStepStates + alignment::kGapChain;
constexpr std::size_t kBeam = 8;
// The grammar counts extra between steps that look alike, but never so much that a clear step in a new order is lost.
constexpr float kGrammarEmphasis = 2;
constexpr float kMostEmphasis = 3;
// It is to choose among steps rather than make them scarce. A larger reward would let a usual cycle run away.
constexpr float kStepReward = 2.5F;

/// The cheapest walk so far into one state.
struct Token {
    double cost = std::numeric_limits<double>::infinity();
    std::int64_t trail = 0; ///< The steps before its label.

    Token plus(double more) const { return {cost + more, trail}; }
    friend bool operator<(const Token& left, const Token& right) { return left.cost < right.cost; }
};

/// A step that some walk has finished.
struct Trail {
    std::int64_t before = 0;
    Grammar::History history;
};

struct Stay {
    Stay(double ticks, std::int64_t states) {
        const double leaving = alignment::chanceOfLeaving(ticks, states);
        stay = -std::log(1 - leaving);
        leave = -std::log(leaving);
    }

    double stay;
    double leave;
};

/// Viterbi over a loop of labels. Each has the lattice's chain of states, and then a gap's, which it may skip. The one
/// after the last label is the start of the video, and has only the gap.
class FreeDecoder {
public:
    FreeDecoder(const alignment::Durations& durations, double meanStep, const Grammar& grammar)
        : grammar_(grammar), labels_(grammar.end().value()), trails_{{0, grammar.start()}},
          gap_(durations.ofGap * meanStep / (1 + durations.gapRate * durations.ofGap), alignment::kGapChain),
          gapCost_(-std::log(durations.gapRate)), noGapCost_(-std::log(1 - durations.gapRate)), tokens_(labels_ + 1) {
        for (LabelIndex label; label <= grammar.end(); ++label) {
            steps_.emplace_back(durations.of(label).length * meanStep / (1 + durations.gapRate * durations.ofGap),
                                kStepStates);
        }
        tokens_.back()[kStepStates - 1] = {-steps_.back().leave};
    }

    void advance(std::span<const float> costs, float toll) {
        const std::vector<Token> entries = entriesAfter(exits());
        for (std::int64_t label = 0; label <= labels_; ++label) {
            auto& states = tokens_[label];
            for (std::int64_t state = kStates - 1; state >= 0; --state) {
                const bool isGap = state >= kStepStates;
                const Token entering = state == 0
                                           ? entries[label].plus(toll)
                                           : states[state - 1].plus((state > kStepStates ? gap_ : steps_[label]).leave +
                                                                    (state == kStepStates ? gapCost_ + toll : 0));
                const alignment::ClassIndex of =
                    isGap ? alignment::kGapClass
                          : alignment::classOf(LabelIndex(label), alignment::phaseOf(state, kStepStates));
                states[state] = !isGap && label == labels_
                                    ? Token()
                                    : std::min(entering, states[state].plus((isGap ? gap_ : steps_[label]).stay))
                                          .plus(costs[of.value()]);
            }
        }
    }

    std::vector<alignment::Step> finish() {
        Token best;
        for (const Token& exit : exits()) {
            best = exit.trail == 0 ? best : std::min(best, exit.plus(costsAfter(exit.trail).back()));
        }
        std::vector<alignment::Step> steps;
        for (std::int64_t trail = best.trail; trail != 0; trail = trails_[trail].before) {
            steps.push_back({trails_[trail].history.front()});
        }
        std::ranges::reverse(steps);
        return steps;
    }

private:
    const std::vector<float>& costsAfter(std::int64_t trail) {
        const auto [known, isNew] = costs_.try_emplace(trails_[trail].history);
        if (isNew) {
            known->second = grammar_.costsAfter(known->first);
            const float least = std::ranges::min(known->second);
            std::ranges::for_each(known->second, [least](float& cost) {
                cost = cost - least + std::min(kGrammarEmphasis * (cost - least), kMostEmphasis) - kStepReward;
            });
        }
        return known->second;
    }

    /// The best few walks that could start a step now, with their last one added to the trail.
    std::vector<Token> exits() {
        std::vector<std::pair<Token, LabelIndex>> all;
        for (std::int64_t label = 0; label <= labels_; ++label) {
            all.emplace_back(std::min(tokens_[label][kStepStates - 1].plus(steps_[label].leave + noGapCost_),
                                      tokens_[label].back().plus(gap_.leave)),
                             label);
        }
        const auto best = std::span(all).first(std::min(kBeam, all.size()));
        std::ranges::partial_sort(all, all.begin() + std::ssize(best), {},
                                  [](const auto& each) { return each.first.cost; });
        std::vector<Token> leaving;
        for (const auto& [token, label] : best) {
            if (label != grammar_.end()) {
                trails_.push_back({token.trail, Grammar::after(trails_[token.trail].history, label)});
            }
            leaving.push_back({token.cost, label != grammar_.end() ? std::ssize(trails_) - 1 : 0});
        }
        return leaving;
    }

    std::vector<Token> entriesAfter(const std::vector<Token>& leaving) {
        std::vector<Token> entries(labels_ + 1);
        for (const Token& exit : leaving) {
            std::ranges::transform(entries, costsAfter(exit.trail), entries.begin(),
                                   [&](const Token& entry, float cost) { return std::min(entry, exit.plus(cost)); });
        }
        return entries;
    }

    const Grammar& grammar_;
    std::int64_t labels_;
    std::vector<Trail> trails_;
    std::map<Grammar::History, std::vector<float>> costs_;
    std::vector<Stay> steps_;
    Stay gap_;
    double gapCost_;
    double noGapCost_;
    std::vector<std::array<Token, kStates>> tokens_;
};

} // namespace

std::vector<alignment::Step> decodeFreely(const Matrix& costs, std::span<const float> boundaryCosts,
                                          const alignment::Durations& durations, double meanStep,
                                          const Grammar& grammar) {
    FreeDecoder decoder(durations, meanStep, grammar);
    for (std::int64_t tick = 0; tick < costs.rows(); ++tick) {
        decoder.advance(costs.row(tick), boundaryCosts[tick]);
    }
    return decoder.finish();
}

} // namespace warpline::d3tw
