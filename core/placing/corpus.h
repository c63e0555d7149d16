#pragma once

#include "core/placing/cohort.h"
#include "core/placing/ensemble.h"

namespace warpline {

/// A cohort in the aligner's terms, ready to be learned from.
struct Corpus {
    /// Leaves out the videos that cannot be read. Labels that are new to the ensemble's model get the next numbers, in
    /// the order in which they are met, so that ids cannot sway the result.
    Corpus(Store& store, const Project& project, Cohort tiers, Ensemble start, const Job& job, Report& report);

    Cohort cohort;
    Ensemble ensemble;
    QList<Label> labels; ///< By their numbers.
    std::vector<alignment::Recording> recordings;
};

/// What a full fit of these tiers starts from.
TierModel blankModel(const Cohort& cohort, alignment::FeatureKind kind);

} // namespace warpline
