#include "models/dark/classifier.h"

#include "models/common/eigen_view.h"

namespace warpline::dark {

Matrix Classifier::extract(const Matrix& features) const {
    const Matrix inputs = centred(features, centre);
    return withUnitRows(evaluated(view(inputs) + view(inputs) * view(down) * view(up)));
}

Matrix centreOf(const Matrix& features) {
    const auto values = view(features).array();
    return evaluated(
        (values.isNaN().select(0, values).colwise().sum() / values.isFinite().cast<float>().colwise().sum()).matrix());
}

Matrix centred(const Matrix& features, const Matrix& centre) {
    Matrix differences = evaluated(view(features).rowwise() - view(centre).row(0));
    std::ranges::replace_if(differences.values(), [](float value) { return std::isnan(value); }, 0);
    return withUnitRows(std::move(differences));
}

} // namespace warpline::dark
