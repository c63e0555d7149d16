#pragma once

#include "models/alignment/classes.h"
#include "models/alignment/label_prior.h"

namespace warpline::alignment {

/// All that a linear discriminant needs to know of some ticks. It adds and subtracts, so folds come cheaply.
struct ClassStatistics {
    ClassStatistics(std::int64_t classes, std::int64_t width);

    std::vector<float> counts; ///< Expected ticks of each class.
    Matrix sums;               ///< Their descriptors, summed: a row a class.
    Matrix scatter;            ///< The descriptors' outer products, summed. Only the lower triangle is kept.

    void add(const ClassStatistics& other, float weight);
};

/// Adds these ticks' outer products to the lower triangle, each with its weight if there are any.
void addScatter(Matrix& scatter, const Matrix& descriptors, TickRange ticks, std::span<const float> weights = {});

/// Gaussian classes with one covariance, fitted in closed form.
struct Discriminant {
    static Discriminant fit(const ClassStatistics& statistics, const LabelPrior& prior);

    /// Fills the rows `ticks` of `evidence` with the log-likelihood ratio of each of `classes` against all classes.
    /// It is zero for a class that was not there at the fit.
    void score(const Matrix& descriptors, TickRange ticks, std::span<const ClassIndex> classes, Matrix& evidence) const;

    Matrix weights; ///< A row a class.
    std::vector<float> offsets;
    std::vector<float> priors;
    /// How far gaps stand out from the average tick, against how far steps do. It is known only right after the fit.
    float gapDistinctness = 1;
};

/// Neighbouring ticks repeat each other, so each counts for much less than an independent observation.
constexpr float kEvidenceWeight = 0.17F;
/// Gaps hold anything, so one Gaussian fits them worse than it fits a step.
constexpr float kGapAllowance = 0.35F;

/// Turns evidence into the trellis's costs, at a share `trust` of its full weight.
Matrix costsOf(Matrix evidence, float trust = 1);

} // namespace warpline::alignment
