#pragma once

#include "core/annotation/segments.h"
#include "core/placing/ensemble.h"

namespace warpline {

/// Frames that a person has vouched for, and to which a model gives one label. No label or step stands for a gap.
struct Judged {
    FrameRange frames;
    std::optional<StepIndex> step;
    LabelId truth;
    LabelId guess;
};

/// Aligns a tier without its pins and hints, and compares that with its confirmed work: confirmed segments and gaps,
/// and three ticks on the inner side of a pin whose step's other end is open.
void examineWork(const Ensemble& ensemble, const FeatureLoader& loader, const ShownTier& shown,
                 const std::function<void(const Judged&)>& visit);

} // namespace warpline
