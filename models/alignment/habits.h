#pragma once

#include "models/alignment/recording.h"

#include <map>

namespace warpline::alignment {

/// Which labels tend to follow which in a project's transcripts.
class Habits {
public:
    explicit Habits(std::span<const std::vector<Step>> transcripts);

    /// The log chance of `changed` less that of `written`, which is a run of one of the transcripts and is left out of
    /// the counts. An empty label stands for the start or the end of the transcript.
    using Run = std::vector<std::optional<LabelIndex>>;
    double preference(const Run& changed, const Run& written) const;

private:
    double logChance(const Run& run, const Run& leftOut) const;

    std::map<std::pair<std::optional<LabelIndex>, std::optional<LabelIndex>>, double> pairs_;
    std::map<std::optional<LabelIndex>, double> labels_;
    double total_ = 0;
    double usualLogChance_ = 0;
};

} // namespace warpline::alignment
