#include "models/d3tw/segmenter.h"

#include "models/d3tw/free_decoder.h"

#include <algorithm>
#include <limits>

namespace warpline::d3tw {

Segmenter::Segmenter(std::vector<std::vector<alignment::Step>> known, std::int64_t labels)
    : grammar_(known, labels), known_(std::move(known)) {
    std::ranges::sort(known_, [](const auto& left, const auto& right) {
        return std::ranges::lexicographical_compare(left, right, {}, &alignment::Step::label, &alignment::Step::label);
    });
    known_.erase(std::ranges::unique(known_).begin(), known_.end());
}

std::vector<alignment::Step> Segmenter::transcribe(const alignment::Placer& placer, double meanStep,
                                                   Search search) const {
    const Matrix evidence = placer.allEvidence();
    std::vector<alignment::Step> best;
    if (search == Search::Free) {
        best = decodeFreely(alignment::costsOf(evidence), placer.boundaryCosts(), placer.model().durations, meanStep,
                            grammar_);
    }
    if (!best.empty()) {
        return best;
    }
    double least = std::numeric_limits<double>::infinity();
    for (const std::vector<alignment::Step>& steps : known_) {
        if (const double cost = placer.costOf({steps}, {placer.edges().front(), placer.edges().back()}, evidence);
            cost < least) {
            least = cost;
            best = steps;
        }
    }
    return best;
}

} // namespace warpline::d3tw
