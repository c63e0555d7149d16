#pragma once

#include "models/alignment/recording.h"

namespace warpline::alignment {

enum class FeatureKind {
    Motion,              ///< Amounts of optical flow, which show verbs far better than nouns.
    MotionAndAppearance, ///< The same, and then kAppearanceWidth numbers from an image encoder.
    General,             ///< Anything that a person brings, from a network or from sensors.
};

enum class Pooling {
    ByTime,
    ByLikeness, ///< The paper's: as many ticks, each a cluster of neighbouring samples that look alike.
};

constexpr std::int64_t kAppearanceWidth = 384;
constexpr double kTicksPerMeanStep = 20;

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
/// A tick holds at least one sample. Long ticks give way to sharp changes, so that a brief step is not averaged away.
Ticks poolIntoTicks(const Samples& samples, Seconds length, FeatureKind kind, Pooling pooling = Pooling::ByTime);

/// Puts appearance beside the motion of these ticks. It may have been sampled at any rate.
void addAppearance(Ticks& ticks, const Samples& appearance);

} // namespace warpline::alignment
