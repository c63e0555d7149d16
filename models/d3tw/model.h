#pragma once

#include "models/alignment/model.h"
#include "models/alignment/opinion.h"
#include "models/d3tw/network.h"

namespace warpline::d3tw {

/// One network's weights.
struct Member {
    Matrix projection; ///< From features to its inputs.
    std::vector<float> weights;
    std::vector<float> classTicks; ///< Counted in training. They give the priors.

    // The optimiser's state, until training has ended.
    std::vector<float> momentum;
    std::vector<float> squares;

    std::vector<float> priors() const;
};

/// All that training makes. It is also its own checkpoint.
struct Model {
    Recipe recipe;
    alignment::FeatureKind kind = alignment::FeatureKind::General;
    std::vector<alignment::LabelWords> labels;
    std::shared_ptr<const alignment::Model> aligner; ///< What it works with on videos of no project.
    std::vector<Member> members;                     ///< One a fold, which it has not seen.
    std::vector<Loss> losses;                        ///< One for each epoch so far.

    bool isFinished() const { return std::ssize(losses) >= recipe.epochs; }
    Architecture architecture() const { return {recipe, members.front().projection.columns(), labels, kind}; }
};

/// The column of a network's output for one of the aligner's classes.
constexpr alignment::ClassIndex outputOf(alignment::ClassIndex of, std::int64_t phases) {
    return phases == alignment::kPhases
               ? of
               : alignment::ClassIndex((of.value() + alignment::kPhases - 1) / alignment::kPhases);
}

/// Runs a model's networks on videos. Any number of threads may use one at once.
class Expert {
public:
    /// The model must outlive it.
    explicit Expert(const Model& model);

    /// For a video that was in training, `fold` names the member that has not seen it. Any other gets the mean of all.
    /// `labels` gives the model's own number for each of the asker's labels.
    alignment::Opinion opinionOn(const alignment::Ticks& ticks, std::optional<std::size_t> fold,
                                 std::span<const std::optional<LabelIndex>> labels,
                                 alignment::Chains askersChains) const;

private:
    const Model& model_;
    std::unique_ptr<Network> network_;
    std::vector<Matrix> heads_;
};

} // namespace warpline::d3tw
