#pragma once

#include "models/common/matrix.h"

namespace warpline::dark {

inline constexpr std::int64_t kExtractorRank = 64;

/// Judges an example by the cosines between its features and a vector for each class.
struct Classifier {
    Matrix centre;   ///< One row.
    Matrix down, up; ///< The extractor adds x·down·up to the centred features x.
    Matrix classes;  ///< A row of unit length for each.
    Matrix gain;     ///< The scale and the offset that turn a cosine into a logit.

    bool isTrained() const { return centre.rows() > 0; }
    /// Rows of unit length.
    Matrix extract(const Matrix& features) const;
};

// A feature that an example lacks, as a still lacks motion, is NaN.

/// The mean row, over the examples that have each feature.
Matrix centreOf(const Matrix& features);

/// Rows of unit length, with zeros where either lacks a feature.
Matrix centred(const Matrix& features, const Matrix& centre);

} // namespace warpline::dark
