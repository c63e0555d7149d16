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

    void addScatter(const Matrix& descriptors, TickRange ticks);
    void add(const ClassStatistics& other, float weight);
};

/// Gaussian classes with one covariance, fitted in closed form.
class Discriminant {
public:
    Discriminant(const ClassStatistics& statistics, const LabelPrior& prior);

    /// Fills the rows `ticks` of `evidence` with the log-likelihood ratio of each of `classes` against all classes.
    void score(const Matrix& descriptors, TickRange ticks, std::span<const ClassIndex> classes, Matrix& evidence) const;

private:
    Matrix weights_; ///< A row a class.
    std::vector<float> offsets_;
    std::vector<float> priors_;
};

} // namespace warpline::alignment
