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
    constexpr float kUncentredGain = 2;
    const std::int64_t examples = views.features.rows();
    RowMajorMatrix cosines = RowMajorMatrix::Zero(examples, captions.rows());
    RowMajorMatrix likenesses = kUncentredGain * view(views.pictures) * view(captions).transpose();
    if (classifier.isTrained()) {
        const Matrix features = classifier.extract(views.features);
        const Matrix pictures = centred(views.pictures, pictureCentre);
        cosines = view(features) * view(classifier.classes).transpose();
        // Centring also takes away what the seen words look like, which matters if they are few.
        const auto share = kUncentredGain / static_cast<float>(seen.size() * seen.size());
        likenesses = (view(pictures).rowwise() + share * view(pictureCentre).row(0)) * view(captions).transpose();
    }
    std::vector terms(examples, Matrix(captions.rows(), std::ssize(weights)));
    for (std::int64_t word = 0, seenSoFar = 0; word < captions.rows(); ++word) {
        const bool isSeen = hasSeen(Node(word));
        for (std::int64_t example = 0; example < examples; ++example) {
            const std::span<float> own = terms[example].row(word);
            own[isSeen ? SeenCosine : UnseenCosine] = cosines(example, word);
            own[isSeen ? SeenCaption : UnseenCaption] = likenesses(example, word);
            own[isSeen ? Familiarity : UnseenOffset] = isSeen ? familiarity(0, seenSoFar) : 1;
            own[Offset] = 1;
        }
        seenSoFar += isSeen ? 1 : 0;
    }
    return terms;
}

Matrix Model::captionsFor(Part part, const Words& words) const {
    if (!recipe.usesCaptions || words.captions.columns() == 0) {
        return {words.count, words.captions.columns()};
    }
    Matrix captions = contrasted(words.captions);
    const auto axes = view(branches[part].pictureAxes);
    if (axes.rows() == 0) {
        return captions;
    }
    // The main differences between pictures, such as the room and the light, are rarely what a word is about.
    constexpr float kDamping = 40;
    const Eigen::ArrayXf variances = axes.rowwise().squaredNorm();
    view(captions) -=
        view(captions) * axes.transpose() * (kDamping / (1 + kDamping * variances)).matrix().asDiagonal() * axes;
    captions = withUnitRows(std::move(captions));
    // A caption whose score swings widely would otherwise win too often.
    const float elsewhere = (1 - variances.sum()) / static_cast<float>(axes.cols());
    const Eigen::ArrayXf spreads =
        ((view(captions) * axes.transpose()).rowwise().squaredNorm().array() + elsewhere).sqrt();
    return evaluated((spreads.mean() / spreads).matrix().asDiagonal() * view(captions));
}

Matrix joinedFeatures(const Sights& sights) {
    const Matrix& verbs = sights.verb.features;
    Matrix both(verbs.rows(), verbs.columns() + sights.noun.features.columns());
    view(both).leftCols(verbs.columns()) = view(verbs);
    view(both).rightCols(sights.noun.features.columns()) = view(sights.noun.features);
    return both;
}

} // namespace warpline::dark
