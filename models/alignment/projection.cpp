#include "models/alignment/projection.h"

#include "models/common/eigen_view.h"

#include <Eigen/Eigenvalues>
#include <Eigen/QR>

#include <algorithm>

namespace warpline::alignment {
namespace {

// More ticks than this hardly change the main directions.
constexpr std::int64_t kMostTicks = 20'000;
constexpr std::int64_t kDimensions = 32;

/// Each feature's spread over all ticks. The floor keeps a nearly constant feature from being raised to noise, and
/// follows the median so that one sensor with large units does not silence the others.
Eigen::RowVectorXf spreadOf(std::span<const Recording> recordings, std::int64_t ticks) {
    Eigen::RowVectorXd squares = Eigen::RowVectorXd::Zero(recordings.front().ticks.features.columns());
    for (const Recording& recording : recordings) {
        for (std::int64_t tick = 0; tick < recording.ticks.features.rows(); ++tick) {
            squares += view(recording.ticks.features).row(tick).cast<double>().cwiseAbs2();
        }
    }
    const Eigen::RowVectorXd spread = (squares / static_cast<double>(ticks)).cwiseSqrt();
    std::vector<double> varying;
    std::ranges::copy_if(spread, std::back_inserter(varying), [](double value) { return value > 0; });
    std::ranges::sort(varying);
    const double floor = varying.empty() ? 1 : std::max(1e-3 * varying[varying.size() / 2], 1e-30);
    return (spread.array() + floor).cast<float>();
}

Eigen::MatrixXf correlationOf(std::span<const Recording> recordings, const Eigen::RowVectorXf& spread,
                              std::int64_t ticks) {
    const std::int64_t stride = 1 + ticks / kMostTicks;
    Eigen::MatrixXf sample(spread.size(), (ticks + stride - 1) / stride);
    std::int64_t seen = 0;
    for (const Recording& recording : recordings) {
        for (std::int64_t tick = 0; tick < recording.ticks.features.rows(); ++tick) {
            if (seen % stride == 0) {
                sample.col(seen / stride) = view(recording.ticks.features).row(tick).cwiseQuotient(spread);
            }
            ++seen;
        }
    }
    Eigen::MatrixXf lower = Eigen::MatrixXf::Zero(spread.size(), spread.size());
    lower.selfadjointView<Eigen::Lower>().rankUpdate(sample, 1 / static_cast<float>(sample.cols()));
    return lower.selfadjointView<Eigen::Lower>();
}

/// An orthonormal basis that holds the strongest directions, by subspace iteration. Wide features then need no full
/// eigendecomposition, and for narrow ones the basis is complete.
Eigen::MatrixXf strongSubspace(const Eigen::MatrixXf& correlation, std::int64_t dimensions) {
    const std::int64_t width = correlation.rows();
    const std::int64_t size = std::min(width, 2 * dimensions + 128);
    Eigen::MatrixXf basis = Eigen::MatrixXf::Zero(width, size);
    for (std::int64_t feature = 0; feature < width; ++feature) {
        basis(feature, feature % size) = 1;
    }
    for (int pass = 0; pass < 5 && size < width; ++pass) {
        const Eigen::HouseholderQR<Eigen::MatrixXf> factors(correlation * basis);
        basis = factors.householderQ() * Eigen::MatrixXf::Identity(width, size);
    }
    return basis;
}

Eigen::MatrixXf halfWhitening(const Eigen::MatrixXf& correlation) {
    const Eigen::MatrixXf basis = strongSubspace(correlation, kDimensions);
    const Eigen::MatrixXf reduced = basis.transpose() * correlation * basis;
    const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXf> solver(reduced);
    const std::int64_t kept = std::min<std::int64_t>(kDimensions, correlation.rows());
    const Eigen::VectorXf gain = solver.eigenvalues().tail(kept).cwiseMax(1e-6F).array().rsqrt().sqrt();
    return basis * solver.eigenvectors().rightCols(kept) * gain.asDiagonal();
}

} // namespace

Matrix fitProjection(std::span<const Recording> recordings, FeatureKind kind) {
    std::int64_t ticks = 0;
    for (const Recording& recording : recordings) {
        ticks += recording.ticks.features.rows();
    }
    const Eigen::RowVectorXf spread = spreadOf(recordings, ticks);
    const Eigen::MatrixXf correlation = correlationOf(recordings, spread, ticks);
    const std::int64_t looks = kind == FeatureKind::MotionAndAppearance ? kAppearanceWidth : 0;
    const std::int64_t rest = spread.size() - looks;
    const Eigen::MatrixXf first = halfWhitening(correlation.topLeftCorner(rest, rest));
    Matrix weights(spread.size(), first.cols() + std::min(looks, kDimensions));
    view(weights).topLeftCorner(rest, first.cols()) = first;
    if (looks > 0) {
        view(weights).bottomRightCorner(looks, kDimensions) =
            halfWhitening(correlation.bottomRightCorner(looks, looks));
    }
    view(weights).array().colwise() /= spread.transpose().array();
    return weights;
}

Matrix project(const Matrix& features, const Matrix& weights) {
    Matrix projected(features.rows(), weights.columns());
    view(projected).noalias() = view(features) * view(weights);
    return projected;
}

} // namespace warpline::alignment
