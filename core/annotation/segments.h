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
/// with no suggestion share the room that is left. Empty if the steps do not fit the video.
QList<Segment> segmentsOf(const Annotation& annotation, const Video& video);

/// The frames that a person has settled: confirmed segments, and gaps that are pinned on both sides.
std::int64_t reviewedFrames(const Annotation& annotation, Frame end);

/// The rest, in order.
QList<FrameRange> unreviewedRanges(const Annotation& annotation, Frame end);

/// A tier as a person sees it. Corrections are made against this, so that "confirm" means "as shown".
struct ShownTier {
    ShownTier() = default;
    ShownTier(Video of, Annotation tier)
        : video(std::move(of)), annotation(std::move(tier)), segments(segmentsOf(annotation, video)) {}

    Video video;
    Annotation annotation;
    QList<Segment> segments;

    StepIndex end() const { return StepIndex(segments.size()); }
    const Step& step(StepIndex index) const { return annotation.steps.at(index.value()); }
    FrameRange frames(StepIndex index) const { return segments.at(index.value()).frames; }
    std::optional<StepIndex> indexOf(StepId id) const;

    /// The first step that ends after `frame`, or end().
    StepIndex stepFrom(Frame frame) const;
    /// Nothing in a gap.
    std::optional<StepIndex> stepAt(Frame frame) const;

    /// The nearest step before, or from, `index` that was not left out.
    std::optional<StepIndex> shownBefore(StepIndex index) const;
    std::optional<StepIndex> shownFrom(StepIndex index) const;
};

} // namespace warpline
