#include "models/alignment/discriminant.h"

#include "models/alignment/softmax.h"
#include "models/common/eigen_view.h"

#include <Eigen/Cholesky>

namespace warpline::alignment {
namespace {

constexpr float kRidge = 0.5F; // of the mean variance
constexpr float kAmpleTicks = 1800;
constexpr float kPriorTicks = 5;      // given to every class when their priors are estimated
constexpr float kOutlierRate = 0.02F; // the chance that a tick looks like anything, so that none can veto a step

// Bounds the memory for a long video.
constexpr std::int64_t kTicksAtOnce = 256;

Eigen::Map<const Eigen::VectorXf> asVector(const std::vector<float>& values) {
    return {values.data(), std::ssize(values)};
}

} // namespace

ClassStatistics::ClassStatistics(std::int64_t classes, std::int64_t width)
    : counts(classes), sums(classes, width), scatter(width, width) {}

void addScatter(Matrix& scatter, const Matrix& descriptors, TickRange ticks, std::span<const float> weights) {
    RowMajorMatrix rows(kTicksAtOnce, descriptors.columns());
    for (std::int64_t tick = ticks.start.value(); tick < ticks.end.value();) {
        std::int64_t filled = 0;
        for (; tick < ticks.end.value() && filled < kTicksAtOnce; ++tick) {
            if (const float weight = weights.empty() ? 1 : weights[tick]; weight > 0) {
                rows.row(filled++) = std::sqrt(weight) * view(descriptors).row(tick);
            }
        }
        if (filled > 0) {
            view(scatter).selfadjointView<Eigen::Lower>().rankUpdate(rows.topRows(filled).transpose());
        }
    }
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
    // A small project would never outweigh the prior, and has too little to estimate a covariance from.
    const float smallness = std::clamp(kAmpleTicks / ticks, 1.0F, 4.0F);
    const Eigen::VectorXf weighted = smallness * counts;
    view(centred) *= smallness;
    const Matrix means = prior.classMeans({weighted.data(), statistics.counts.size()}, centred);

    Eigen::MatrixXf within = view(statistics.scatter) / ticks - centre * centre.transpose();
    const Eigen::MatrixXf between = view(means).transpose() * (counts / ticks).cwiseSqrt().asDiagonal();
    within.selfadjointView<Eigen::Lower>().rankUpdate(between, -1);
    within.diagonal().array() += kRidge * std::sqrt(smallness) * std::max(within.diagonal().mean(), 1e-4F);

    Discriminant fitted{means};
    Eigen::Map<Eigen::MatrixXf> columns(fitted.weights.values().data(), means.columns(), means.rows());
    Eigen::LLT<Eigen::MatrixXf>(within).solveInPlace(columns);

    const float priorTotal = ticks + kPriorTicks * static_cast<float>(counts.size());
    for (std::int64_t c = 0; c < means.rows(); ++c) {
        fitted.priors.push_back((counts[c] + kPriorTicks) / priorTotal);
        fitted.offsets.push_back(std::log(fitted.priors.back()) -
                                 columns.col(c).dot(centre + view(means).row(c).transpose() / 2));
    }
    const Eigen::VectorXf distances = view(fitted.weights).cwiseProduct(view(means)).rowwise().sum();
    const std::int64_t steps = counts.size() - 1;
    const float ofSteps = distances.tail(steps).dot(counts.tail(steps)) / std::max(counts.tail(steps).sum(), 1.0F);
    fitted.gapDistinctness = distances[kGapClass.value()] / std::max(ofSteps, 1e-6F);
    return fitted;
}

void Discriminant::score(const Matrix& descriptors, TickRange ticks, std::span<const ClassIndex> classes,
                         Matrix& evidence) const {
    Softmax layer{weights, offsets, {}, kOutlierRate};
    const auto isKnown = [this](ClassIndex c) { return c.value() < weights.rows(); };
    for (const ClassIndex c : classes) {
        layer.outputs.push_back(isKnown(c) ? Softmax::Output{c.value(), (1 - kOutlierRate) / priors[c.value()]}
                                           : Softmax::Output());
    }
    const auto rowsIn = [ticks](auto& table) {
        return table.values().subspan(ticks.start.value() * table.columns(), ticks.size() * table.columns());
    };
    layer.apply(rowsIn(descriptors), rowsIn(evidence));
    for (std::int64_t column = 0; column < std::ssize(classes); ++column) {
        if (!isKnown(classes[column])) {
            view(evidence).col(column).segment(ticks.start.value(), ticks.size()).setZero();
        }
    }
}

Matrix costsOf(Matrix evidence, float trust) {
    view(evidence).col(kGapColumn).array() += kGapAllowance;
    view(evidence) *= -kEvidenceWeight * trust;
    return evidence;
}

} // namespace warpline::alignment
