#pragma once

#include "core/annotation/segments.h"

namespace warpline {

/// A transition that is not yet pinned on both sides.
struct QueueEntry {
    VideoId video;
    TierId tier;
    StepIndex step; ///< The step that starts there, or the step count for the last transition.
    Seconds doubt;  ///< The time expected on its wrong side.
    LabelId from;   ///< Unset at the video's start, as `to` is at its end.
    LabelId to;
    Seconds stake{}; ///< The length of the two steps that meet here.
    bool isSpotCheck = false;
};

/// Such as "open tea → put tea".
QString describe(const QueueEntry& entry, const QHash<LabelId, Label>& labels);

/// The open transitions of an aligned tier, in order of time.
QList<QueueEntry> openTransitions(const Video& video, const Annotation& annotation);

/// The transitions of a tier that are pinned on both sides, as the labels that meet there.
QList<std::pair<LabelId, LabelId>> settledTransitions(const Annotation& annotation);

} // namespace warpline
