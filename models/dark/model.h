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

/// The terms of a word's logit, or their weights.
using Terms = std::array<float, 7>;
enum Term { SeenCosine, SeenCaption, Familiarity, UnseenCosine, UnseenCaption, UnseenOffset, Offset };

inline constexpr std::int64_t kPictureAxes = 48;

/// What has been learned of the verbs or of the nouns.
struct Branch {
    Classifier classifier; ///< With a class for each word: learned if it is seen, and otherwise predicted by the graph.
    std::vector<std::int64_t> seen; ///< Rising.
    Matrix familiarity;             ///< One row: the logarithm of each seen word's count, less their mean.
    Matrix pictureCentre;
    Matrix pictureAxes; ///< The main ways in which the pictures differ, each as long as their spread along it.
    Terms weights{12, 8, 0.7F, 0, 25, 0, 0};

    bool hasSeen(Node word) const { return std::ranges::binary_search(seen, word.value()); }

    /// For each example, a row of Terms for each word.
    std::vector<Matrix> termsOf(const Views& views, const Matrix& captions) const;
};

/// As it is made, it has seen nothing, and goes by the image–text model and affordance alone.
struct Model {
    Recipe recipe;
    ByPart<Branch> branches;
    std::vector<Pair> seenPairs; ///< Rising.
    Classifier
        actions; ///< A class for each seen pair, over the features of both parts. For one label it is only their means.
    Matrix mapping;       ///< From the verb's centred features to its word vector, with a last row to add.
    float novelty = 0;    ///< Added to the log score of a new pair of seen words.
    float unseenBias = 0; ///< Added to that of a pair with an unseen word.

    /// The words' captions as a branch takes them.
    Matrix captionsFor(Part part, const Words& words) const;

    bool isTrained() const { return !seenPairs.empty(); }
    bool hasSeenWords(Pair pair) const { return branches.verb.hasSeen(pair.verb) && branches.noun.hasSeen(pair.noun); }
};

/// Both parts' features side by side.
Matrix joinedFeatures(const Sights& sights);

} // namespace warpline::dark
