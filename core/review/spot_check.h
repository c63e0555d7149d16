#pragma once

#include "core/annotation/project.h"

namespace warpline {

struct SampledStep {
    const AnnotatedVideo* video;
    const Annotation* annotation;
    StepIndex index;
};

/// Each label's steps are put in an order that is random but always the same. Those before the first one that is not
/// confirmed are then a fair sample, whatever else has been reviewed and why.
struct SpotSample {
    LabelId label;
    qsizetype steps = 0; ///< All that have this label.
    QList<SampledStep> confirmed;
    std::optional<SampledStep> next;
};

/// For one tier of every video, where an empty name means the first. The least sampled for their size come first.
QList<SpotSample> spotSamples(const Project& project, const QString& tier);

} // namespace warpline
