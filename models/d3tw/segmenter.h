#pragma once

#include "models/alignment/placer.h"
#include "models/d3tw/grammar.h"

namespace warpline::d3tw {

enum class Search {
    Known, ///< The paper's: the known transcript that fits best.
    Free,  ///< Any order, under a grammar of the known ones.
};

/// Finds the transcript of a video that has none.
class Segmenter {
public:
    Segmenter(std::vector<std::vector<alignment::Step>> known, std::int64_t labels);

    /// `meanStep` is the length of a usual step with its gap, in this video's ticks. Empty if nothing fits.
    std::vector<alignment::Step> transcribe(const alignment::Placer& placer, double meanStep, Search search) const;

private:
    Grammar grammar_;
    std::vector<std::vector<alignment::Step>> known_;
};

} // namespace warpline::d3tw
