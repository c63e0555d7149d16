#include "models/dark/affordance.h"

#include "models/common/eigen_view.h"

namespace warpline::dark {

Matrix Affordance::keysOf(Part part, const Matrix& meanings) const {
    const Matrix mapped = withUnitRows(evaluated(view(meanings) + view(meanings) * view(maps[part])));
    Matrix keys(meanings.rows(), 2 * meanings.columns());
    view(keys).leftCols(meanings.columns()) = view(mapped);
    view(keys).rightCols(meanings.columns()) = view(meanings);
    return keys;
}

Matrix Affordance::table(const Matrix& verbKeys, const Matrix& nounKeys) {
    return evaluated((view(verbKeys) * view(nounKeys).transpose()).unaryExpr(&chanceOf));
}

} // namespace warpline::dark
