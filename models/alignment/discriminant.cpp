#include "models/alignment/discriminant.h"

#include "models/common/eigen_view.h"

#include <Eigen/Cholesky>

namespace warpline::alignment {
namespace {

constexpr float kRidge = 0.3F;        // of the mean variance
constexpr float kPriorTicks = 5;      // given to every class when their priors are estimated
constexpr float kOutlierRate = 0.02F; // the chance that a tick looks like anything, so that none can veto a step

// Bounds the memory for a long video with a large vocabulary, and keeps the logits in the cache.
constexpr std::int64_t kTicksAtOnce = 256;

Eigen::Map<const Eigen::VectorXf> asVector(const std::vector<float>& values) {
    return {values.data(), std::ssize(values)};
}

} // namespace

ClassStatistics::ClassStatistics(std::int64_t classes, std::int64_t width)
    : counts(classes), sums(classes, width), scatter(width, width) {}

void ClassStatistics::addScatter(const Matrix& descriptors, TickRange ticks) {
    const auto rows = view(descriptors).middleRows(ticks.start.value(), ticks.size());
    view(scatter).selfadjointView<Eigen::Lower>().rankUpdate(rows.transpose());
}

void ClassStatistics::add(const ClassStatistics& other, float weight) {
    addScaled(counts, other.counts, weight);
    addScaled(sums.values(), other.sums.values(), weight);
    addScaled(scatter.values(), other.scatter.values(), weight);
}

Discriminant Discriminant::fit(const ClassStatistics& statistics, const LabelPrior& prior) {
    const Eigen::VectorXf counts = asVector(statistics.counts).cwiseMax(0);
    const float ticks = std::max(counts.sum(), 1.0F);
    const Eigen::VectorXf centre = view(statistics.sums).colwise().sum() / ticks;
    Matrix centred = statistics.sums;
    view(centred).noalias() -= counts * centre.transpose();
    const Matrix means = prior.classMeans({counts.data(), statistics.counts.size()}, centred);

    Eigen::MatrixXf within = view(statistics.scatter) / ticks - centre * centre.transpose();
    const Eigen::MatrixXf between = view(means).transpose() * (counts / ticks).cwiseSqrt().asDiagonal();
    within.selfadjointView<Eigen::Lower>().rankUpdate(between, -1);
    within.diagonal().array() += kRidge * std::max(within.diagonal().mean(), 1e-4F);

    Discriminant fitted{means};
    Eigen::Map<Eigen::MatrixXf> columns(fitted.weights.values().data(), means.columns(), means.rows());
    Eigen::LLT<Eigen::MatrixXf>(within).solveInPlace(columns);

    const float priorTotal = ticks + kPriorTicks * static_cast<float>(counts.size());
    for (std::int64_t c = 0; c < means.rows(); ++c) {
        fitted.priors.push_back((counts[c] + kPriorTicks) / priorTotal);
        fitted.offsets.push_back(std::log(fitted.priors.back()) -
                                 columns.col(c).dot(centre + view(means).row(c).transpose() / 2));
    }
    return fitted;
}

void Discriminant::score(const Matrix& descriptors, TickRange ticks, std::span<const ClassIndex> classes,
                         Matrix& evidence) const {
    RowMajorMatrix joint;
    for (Tick start = ticks.start; start < ticks.end; start = start + kTicksAtOnce) {
        const std::int64_t count = std::min(kTicksAtOnce, ticks.end - start);
        joint.noalias() = view(descriptors).middleRows(start.value(), count) * view(weights).transpose();
        joint.rowwise() += asVector(offsets).transpose();
        for (std::int64_t row = 0; row < count; ++row) {
            auto chances = joint.row(row).array();
            chances = (chances - chances.maxCoeff()).max(-50.0F).exp();
            const float scale = (1 - kOutlierRate) / chances.sum();
            std::ranges::transform(classes, evidence.row(start.value() + row).begin(), [&](ClassIndex c) {
                return c.value() < weights.rows() ? chances[c.value()] * scale / priors[c.value()] + kOutlierRate : 1;
            });
        }
    }
    auto rows = view(evidence).middleRows(ticks.start.value(), ticks.size()).array();
    rows = rows.log();
}

Matrix costsOf(Matrix evidence, float trust) {
    // Neighbouring ticks repeat each other, so each counts for much less than an independent observation.
    constexpr float kEvidenceWeight = 0.17F;
    view(evidence) *= -kEvidenceWeight * trust;
    return evidence;
}

} // namespace warpline::alignment
