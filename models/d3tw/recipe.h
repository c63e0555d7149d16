#pragma once

#include "models/alignment/ticks.h"

/// D³TW: networks that learn what labels look like through the trellis. docs/training.md explains the method.
namespace warpline::d3tw {

/// How to train. Its defaults are Warpline's own recipe.
struct Recipe {
    bool isRecurrent = false; ///< One layer of GRU, instead of dilated convolutions.
    std::int32_t width = 64;
    /// Whether the closed-form aligner lends its ticks, its posteriors to start from, its evidence and its durations.
    bool buildsOnAligner = true;

    float likelihood = 1; ///< The weights of the loss's two terms.
    float hinge = 5;
    float margin = 0.3F;          ///< In nats a tick.
    bool hasHardNegatives = true; ///< The transcript with one slip, instead of another video's.
    float gamma = 1;

    std::int32_t epochs = 20;
    float learningRate = 3e-3F;
    /// Whether each fold of videos has a network that has not seen it. Otherwise one network learns from them all.
    bool crossFits = true;
    std::int32_t seed = 1;

    alignment::Pooling pooling() const {
        return buildsOnAligner ? alignment::Pooling::ByTime : alignment::Pooling::ByLikeness;
    }
    std::int64_t phases() const;

    friend bool operator==(const Recipe&, const Recipe&) = default;
};

/// Calls `visit(name, setting)` for each.
template <class Settings>
    requires std::same_as<std::remove_const_t<Settings>, Recipe>
void forEachSetting(Settings& recipe, const auto& visit) {
    visit("recurrent", recipe.isRecurrent);
    visit("width", recipe.width);
    visit("builds_on_aligner", recipe.buildsOnAligner);
    visit("likelihood", recipe.likelihood);
    visit("hinge", recipe.hinge);
    visit("margin", recipe.margin);
    visit("hard_negatives", recipe.hasHardNegatives);
    visit("gamma", recipe.gamma);
    visit("epochs", recipe.epochs);
    visit("learning_rate", recipe.learningRate);
    visit("cross_fits", recipe.crossFits);
    visit("seed", recipe.seed);
}

/// The paper's model, and the two ablations of any recipe.
Recipe paperRecipe();
Recipe withoutDiscrimination(Recipe recipe);
Recipe withoutRelaxation(Recipe recipe);

} // namespace warpline::d3tw
