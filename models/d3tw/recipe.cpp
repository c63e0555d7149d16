#include "models/d3tw/recipe.h"

#include "models/alignment/classes.h"

namespace warpline::d3tw {

std::int64_t Recipe::phases() const {
    return buildsOnAligner ? alignment::kPhases : 1;
}

// The paper gives no margin or learning rate. These did best on average of those tried.
Recipe paperRecipe() {
    return {.isRecurrent = true,
            .width = 512,
            .buildsOnAligner = false,
            .likelihood = 0,
            .hinge = 1,
            .margin = 0.1F,
            .hasHardNegatives = false,
            .learningRate = 1e-3F};
}

Recipe withoutDiscrimination(Recipe recipe) {
    recipe.likelihood = 1;
    recipe.hinge = 0;
    return recipe;
}

// The paper's ablation drops both, which leaves hard expectation-maximisation.
Recipe withoutRelaxation(Recipe recipe) {
    recipe.gamma = 0;
    return withoutDiscrimination(recipe);
}

} // namespace warpline::d3tw
