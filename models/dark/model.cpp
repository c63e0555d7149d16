#include "models/dark/model.h"

#include "models/common/eigen_view.h"

namespace warpline::dark {

Sights rowsOf(const Sights& sights, std::span<const std::int64_t> rows) {
    const auto chosen = [&](const Views& views) {
        return Views{warpline::rowsOf(views.features, rows), warpline::rowsOf(views.pictures, rows)};
    };
    return {chosen(sights.verb), chosen(sights.noun)};
}

std::vector<Matrix> Branch::termsOf(const Views& views, const Matrix& captions) const {
    // Pictures that are not centred have most of their length in common, so their cosines are this much smaller.
    constexpr float kUncentredGain = 3;
    const std::int64_t examples = views.features.rows();
    RowMajorMatrix cosines = RowMajorMatrix::Zero(examples, captions.rows());
    RowMajorMatrix likenesses = kUncentredGain * view(views.pictures) * view(captions).transpose();
    if (classifier.isTrained()) {
        const Matrix features = classifier.extract(views.features);
        const Matrix pictures = centred(views.pictures, pictureCentre);
        cosines = view(features) * view(classifier.classes).transpose();
        likenesses = view(pictures) * view(captions).transpose();
    }
    std::vector terms(examples, Matrix(captions.rows(), std::ssize(weights)));
    for (std::int64_t word = 0; word < captions.rows(); ++word) {
        const bool isSeen = hasSeen(Node(word));
        for (std::int64_t example = 0; example < examples; ++example) {
            const float cosine = cosines(example, word);
            const float likeness = likenesses(example, word);
            std::ranges::copy(isSeen ? Terms{cosine, likeness, 0, 0, 0, 1} : Terms{0, 0, cosine, likeness, 1, 1},
                              terms[example].row(word).begin());
        }
    }
    return terms;
}

Matrix captionsFor(const Recipe& recipe, const Words& words) {
    return recipe.usesCaptions ? contrasted(words.captions) : Matrix(words.count, words.captions.columns());
}

Matrix joinedFeatures(const Sights& sights) {
    const Matrix& verbs = sights.verb.features;
    Matrix both(verbs.rows(), verbs.columns() + sights.noun.features.columns());
    view(both).leftCols(verbs.columns()) = view(verbs);
    view(both).rightCols(sights.noun.features.columns()) = view(sights.noun.features);
    return both;
}

} // namespace warpline::dark
