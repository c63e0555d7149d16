#pragma once

#include "models/alignment/recording.h"

#include <map>

namespace warpline::d3tw {

/// How likely each label is to come next, given the last few. Each length of history is smoothed into the next shorter
/// one (Witten and Bell), so a known order is cheap and no order is impossible.
class Grammar {
public:
    Grammar(std::span<const std::vector<alignment::Step>> transcripts, std::int64_t labels);

    static constexpr std::size_t kMemory = 3;
    /// The last labels, newest first. Before the first step, they are end().
    using History = std::array<LabelIndex, kMemory>;

    LabelIndex end() const { return LabelIndex(labels_); }
    History start() const;
    static History after(History history, LabelIndex next);

    /// In nats, for each label and then for end().
    std::vector<float> costsAfter(const History& history) const;

private:
    std::int64_t labels_;
    std::map<std::vector<LabelIndex>, std::map<LabelIndex, float>> counts_; ///< By the start of a history.
};

} // namespace warpline::d3tw
