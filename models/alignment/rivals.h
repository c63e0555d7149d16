#pragma once

#include "models/alignment/placer.h"

namespace warpline::alignment {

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
