#pragma once

#include "models/alignment/placer.h"

#include <limits>
#include <map>

namespace warpline::alignment {

enum class FaultKind { WrongLabel, Missing, Extra, Swapped };

/// The likeliest way in which a transcript is wrong at one step. A missing step belongs before it, or after it if
/// `follows` is set; a swapped one trades places with the next.
struct Fault {
    FaultKind kind = FaultKind::WrongLabel;
    LabelIndex label; ///< The right one, or the one that is missing.
    bool follows = false;
    double logOdds = -std::numeric_limits<double>::infinity();
};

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

/// One fault a step, found by aligning its neighbourhood under each small change. `placed` is where the steps are now.
std::vector<Fault> proofread(const Placer& placer, const Matrix& allEvidence, const Transcript& transcript,
                             std::span<const FrameRange> placed, const Habits& habits);

struct Rival {
    std::size_t transcript = 0;
    double gain = 0; ///< How much better it fits the video than its own does, in nats. Zero if none is better.
};

/// A project's transcripts, as rivals for each other's videos.
class Rivals {
public:
    explicit Rivals(std::span<const std::vector<Step>> transcripts);

    /// Tries them all on this video, or in a large project those whose labels it shows most.
    Rival bestFor(const Placer& placer, const Matrix& allEvidence, const Transcript& own) const;

private:
    struct Share {
        LabelIndex label;
        double root = 0; ///< The square root of its share of the steps.
    };

    std::span<const std::vector<Step>> transcripts_;
    std::vector<std::vector<Share>> shares_; ///< By transcript.
};

} // namespace warpline::alignment
