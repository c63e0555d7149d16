// For builds without Highway.

#include "models/alignment/softmax.h"
#include "models/common/eigen_view.h"

namespace warpline::alignment {

void Softmax::apply(std::span<const float> inputs, std::span<float> results) const {
    constexpr std::int64_t kRowsAtOnce = 256; // so that the logits stay in the processor's cache
    const Eigen::Map<const RowMajorMatrix> rows(inputs.data(), std::ssize(inputs) / weights.columns(),
                                                weights.columns());
    auto result = results.begin();
    RowMajorMatrix logits;
    for (std::int64_t start = 0; start < rows.rows(); start += kRowsAtOnce) {
        logits.noalias() =
            rows.middleRows(start, std::min(kRowsAtOnce, rows.rows() - start)) * view(weights).transpose();
        logits.rowwise() += Eigen::Map<const Eigen::RowVectorXf>(offsets.data(), weights.rows());
        for (auto row : logits.rowwise()) {
            row.array() = (row.array() - row.maxCoeff()).max(kLowestLogit).exp();
            const float total = row.sum();
            for (const auto& [of, gain] : outputs) {
                *result++ = std::log(gain * row[of] / total + floor);
            }
        }
    }
}

} // namespace warpline::alignment
