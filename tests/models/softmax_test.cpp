#include "models/alignment/softmax.h"

#include <gmock/gmock.h>

#include <random>

namespace warpline::alignment {
namespace {

TEST(Softmax, EqualsItsDefinitionAtAnySize) {
    std::mt19937 random(1);
    const auto noise = [&](std::int64_t rows, std::int64_t columns) {
        Matrix values(rows, columns);
        std::ranges::generate(values.values(), [&] { return std::normal_distribution<float>(0, 2)(random); });
        return values;
    };
    for (const auto& [rows, classes, width] :
         {std::tuple{0, 2, 3}, {1, 1, 1}, {48, 8, 5}, {49, 7, 96}, {300, 151, 12}}) {
        const Matrix inputs = noise(rows, width);
        const Matrix weights = noise(classes, width);
        const Matrix offsets = noise(1, classes);
        const Softmax layer{weights, offsets.values(), {{classes - 1, 3}, {0, 1}, {classes / 2, 500}}, 0.02F};
        Matrix results(rows, 3);
        layer.apply(inputs.values(), results.values());
        for (std::int64_t row = 0; row < rows; ++row) {
            std::vector<double> odds(classes);
            for (std::int64_t c = 0; c < classes; ++c) {
                odds[c] = std::exp(double{dot(inputs.row(row), weights.row(c))} + offsets(0, c));
            }
            const double total = std::reduce(odds.begin(), odds.end());
            for (std::int64_t column = 0; const auto& [of, gain] : layer.outputs) {
                EXPECT_NEAR(results(row, column++), std::log(gain * odds[of] / total + layer.floor), 1e-4);
            }
        }
    }
}

} // namespace
} // namespace warpline::alignment
