#pragma once

#include "core/annotation/project.h"

namespace warpline {

/// A step with its frames.
struct Segment {
    StepIndex step;
    FrameRange frames; ///< Empty for an optional step that was left out.
    LabelId label;
    bool confirmed = false;
};

/// Whether every step has a place, from a person or from a model.
bool isPlaced(const Annotation& annotation);

/// One segment a step, in order and without overlap. Suggestions that are older than a pin give way to it, and steps
/// with no suggestion share the room that is left.
QList<Segment> segmentsOf(const Annotation& annotation, Frame end);

/// The frames that a person has settled: confirmed segments, and gaps that are pinned on both sides.
std::int64_t reviewedFrames(const Annotation& annotation, Frame end);

} // namespace warpline
