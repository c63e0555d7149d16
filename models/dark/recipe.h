#pragma once

#include "models/dark/words.h"

namespace warpline::dark {

/// Which links the verbs have.
enum class VerbGraph {
    Automatic, ///< VerbNetTree where there is a VerbNet, and otherwise WordNetTree.
    WordNetTree,
    WordNetDistance, ///< Between verbs that lie close in WordNet.
    VerbNetGroups,   ///< Between the members of a class.
    VerbNetTree,     ///< From each member to a node for its class.
};

/// How to train. Its defaults are Warpline's own recipe.
struct Recipe {
    /// Whether verbs are also seen with the objects masked, and nouns with the picture cropped to them.
    bool masksAndCrops = true;
    float adversary = 0; ///< How hard each part's features hide the other part.
    /// Whether a clip may show several actions: sigmoids throughout, and a classifier of its own for each seen pair.
    bool isMultiLabel = false;
    std::int32_t epochs = 20;

    VerbGraph verbGraph = VerbGraph::Automatic;
    ByPart<Propagation> propagation{Propagation::OneWay, Propagation::TwoWay};
    std::int32_t graphWidth = 512;
    std::int32_t graphSteps = 30;

    bool usesCaptions = true;    ///< Whether the image–text model's own score is added.
    float pairAffordance = 1.5F; ///< The weights of the verb against the noun, and of what is seen against the noun.
    float visualAffordance = 0;
    /// Whether a clip is also compared with each seen pair's examples, and a new pair of seen words is as rare as such
    /// pairs have been.
    bool favoursSeenPairs = true;
    std::int32_t seed = 1;

    friend bool operator==(const Recipe&, const Recipe&) = default;
};

/// Calls `visit(name, setting)` for each.
template <class Settings>
    requires std::same_as<std::remove_const_t<Settings>, Recipe>
void forEachSetting(Settings& recipe, const auto& visit) {
    visit("masks_and_crops", recipe.masksAndCrops);
    visit("adversary", recipe.adversary);
    visit("multi_label", recipe.isMultiLabel);
    visit("epochs", recipe.epochs);
    visit("verb_graph", recipe.verbGraph);
    visit("verb_propagation", recipe.propagation.verb);
    visit("noun_propagation", recipe.propagation.noun);
    visit("graph_width", recipe.graphWidth);
    visit("graph_steps", recipe.graphSteps);
    visit("uses_captions", recipe.usesCaptions);
    visit("pair_affordance", recipe.pairAffordance);
    visit("visual_affordance", recipe.visualAffordance);
    visit("favours_seen_pairs", recipe.favoursSeenPairs);
    visit("seed", recipe.seed);
}

/// The paper's model, with its errata corrected.
inline Recipe paperRecipe() {
    return {.graphWidth = 2048,
            .graphSteps = 100,
            .usesCaptions = false,
            .pairAffordance = 1,
            .visualAffordance = 1,
            .favoursSeenPairs = false};
}

} // namespace warpline::dark
