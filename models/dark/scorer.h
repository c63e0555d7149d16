#pragma once

#include "models/dark/affordance.h"
#include "models/dark/model.h"

#include <functional>
#include <map>
#include <set>

namespace warpline::dark {

/// What language and people say of some verbs and nouns.
struct Knowledge {
    ByPart<Words> words;
    Affordance affordance;
    /// Pairs that are known to be possible or impossible, whatever their affordance.
    std::map<Pair, bool> verdicts;
    std::set<Pair> expected; ///< These lose nothing for being new or unusual, unless they are impossible.
};

/// The logarithms of one example's scores.
struct Scores {
    ByPart<std::vector<float>> words;
    Matrix pairs; ///< A row a verb. An impossible pair has minus infinity.
};

class Scorer {
public:
    Scorer(Model model, const Knowledge& knowledge);

    /// Calls `use` with each example's number and scores.
    void score(const Sights& sights, const std::function<void(std::int64_t, const Scores&)>& use) const;

    const Model& model() const { return model_; }
    /// From 0 to 1, with a row a verb. It is 1 for a pair that was seen or is known to be possible.
    const Matrix& affordances() const { return affordances_; }

private:
    std::vector<float> logChances(Part part, const Matrix& terms) const;
    void weighSeenPairs(Matrix& pairs, std::span<const float> features) const;
    Matrix visualAffordances(const Matrix& verbFeatures) const;

    Model model_;
    Affordance affordance_;
    ByPart<Matrix> captions_;
    Matrix nounKeys_;
    Matrix affordances_;
    Matrix priors_; ///< All that is added to a pair's score whatever the example.
};

} // namespace warpline::dark
