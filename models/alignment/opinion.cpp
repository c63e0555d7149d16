#include "models/alignment/opinion.h"

#include <algorithm>

namespace warpline::alignment {

Matrix Opinion::evidenceAt(std::span<const Tick> ticks, std::span<const ClassIndex> wanted) const {
    Matrix rows(std::ssize(ticks), descriptors.columns());
    for (std::int64_t row = 0; row < rows.rows(); ++row) {
        std::ranges::copy(descriptors.row(ticks[row].value()), rows.row(row).begin());
    }
    std::vector<ClassIndex> columns;
    std::ranges::transform(wanted, std::back_inserter(columns),
                           [this](ClassIndex c) { return classFor(c).value_or(ClassIndex(head.weights.rows())); });
    Matrix evidence(rows.rows(), std::ssize(columns));
    head.score(rows, {Tick(0), Tick(rows.rows())}, columns, evidence);
    return evidence;
}

void Opinion::blend(Matrix& evidence, std::span<const Tick> ticks, std::span<const ClassIndex> wanted) const {
    std::vector<float> kept;
    std::ranges::transform(wanted, std::back_inserter(kept),
                           [this](ClassIndex c) { return classFor(c) ? scorersWeight : 1; });
    for (std::int64_t tick = 0; tick < evidence.rows(); ++tick) {
        std::ranges::transform(evidence.row(tick), kept, evidence.row(tick).begin(), std::multiplies());
    }
    addScaled(evidence.values(), evidenceAt(ticks, wanted).values(), weight);
}

void Opinion::resample(std::span<const Frame> edges, std::span<const Frame> newEdges) {
    Matrix resampled(std::ssize(newEdges) - 1, descriptors.columns());
    for (std::int64_t tick = 0; tick < resampled.rows(); ++tick) {
        const Frame middle = newEdges[tick] + (newEdges[tick + 1] - newEdges[tick]) / 2;
        std::ranges::copy(descriptors.row(std::ranges::upper_bound(edges, middle) - edges.begin() - 1),
                          resampled.row(tick).begin());
    }
    descriptors = std::move(resampled);
}

} // namespace warpline::alignment
