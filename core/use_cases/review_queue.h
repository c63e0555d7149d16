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
};

/// Such as "open tea → put tea".
QString describe(const QueueEntry& entry, const QHash<LabelId, Label>& labels);

/// The open transitions of an aligned tier, in order of time.
QList<QueueEntry> openTransitions(const Video& video, const Annotation& annotation);

/// The most doubtful first, and at most `limit`.
QList<QueueEntry> byDoubt(QList<QueueEntry> entries, qsizetype limit = std::numeric_limits<qsizetype>::max());

/// The open transitions of one tier of every video. An empty name means the first.
QList<QueueEntry> openTransitions(const Project& project, const QString& tier);

} // namespace warpline
