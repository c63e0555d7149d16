#pragma once

#include "models/alignment/recording.h"

namespace warpline::alignment {

enum class FeatureKind {
    Motion,  ///< Amounts of optical flow, which show verbs far better than nouns.
    General, ///< Anything that a person brings, from a network or from sensors.
};

/// A video's features as they were sampled.
struct Samples {
    Matrix values;              ///< A row a sample.
    std::vector<Frame> edges;   ///< The first frame that each sample stands for, and then where the video ends.
    std::vector<Seconds> times; ///< The times of those frames.
};

/// The tick length for a project with this much video and this many steps in all. Steps then last about equally many
/// ticks in every project, whether they take seconds or minutes, so that one set of defaults serves.
Seconds tickLength(Seconds duration, std::int64_t steps);

/// Pools samples by time, so that videos of different frame rates compare, and removes the video's own mean.
/// A tick holds at least one sample.
Ticks poolIntoTicks(const Samples& samples, Seconds length, FeatureKind kind);

} // namespace warpline::alignment
