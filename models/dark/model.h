#pragma once

#include "models/dark/classifier.h"
#include "models/dark/recipe.h"

namespace warpline::dark {

/// What one part is judged by, with a row an example.
struct Views {
    Matrix features;
    Matrix pictures; ///< In the image–text model's space. With no such model it has no columns.
};

using Sights = ByPart<Views>;

Sights rowsOf(const Sights& sights, std::span<const std::int64_t> rows);

/// The terms of a word's logit: for a seen word its classifier's cosine and its caption's, the same for an unseen one,
/// an offset for unseen words, and one for all.
using Terms = std::array<float, 6>;

/// What has been learned of the verbs or of the nouns.
struct Branch {
    Classifier classifier; ///< With a class for each word: learned if it is seen, and otherwise predicted by the graph.
    std::vector<std::int64_t> seen; ///< Rising.
    Matrix pictureCentre;
    Terms weights{12, 5, 9, 15, 0, 0};

    bool hasSeen(Node word) const { return std::ranges::binary_search(seen, word.value()); }

    /// For each example, a row of Terms for each word.
    std::vector<Matrix> termsOf(const Views& views, const Matrix& captions) const;
};

/// As it is made, it has seen nothing, and goes by the image–text model and affordance alone.
struct Model {
    Recipe recipe;
    ByPart<Branch> branches;
    std::vector<Pair> seenPairs; ///< Rising.
    Classifier actions;          ///< For several labels: a class for each seen pair, over the features of both parts.
    Matrix mapping;              ///< From the verb's centred features to its word vector, with a last row to add.
    float novelty = 0;           ///< Added to the log score of a new pair of seen words.
    float unseenBias = 0;        ///< Added to that of a pair with an unseen word.

    bool isTrained() const { return !seenPairs.empty(); }
    bool hasSeenWords(Pair pair) const { return branches.verb.hasSeen(pair.verb) && branches.noun.hasSeen(pair.noun); }
};

/// The captions as a recipe's branches take them: contrasted, or all zero.
Matrix captionsFor(const Recipe& recipe, const Words& words);

/// Both parts' features side by side.
Matrix joinedFeatures(const Sights& sights);

} // namespace warpline::dark
