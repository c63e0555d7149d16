#pragma once

#include "core/annotation/segments.h"

namespace warpline {

/// Another opinion of one tier, to show below it.
struct Comparison {
    struct Run {
        FrameRange frames;
        QString label;
    };

    QString title; ///< Empty for no comparison.
    QList<Run> runs;
};

Comparison comparisonOf(const QString& title, const ShownTier& shown, const QHash<LabelId, Label>& labels);

/// From a folder of frame labels, or from another annotator's project. Throws a Failure if it lacks this video.
Comparison loadComparison(const QString& source, const Video& video, const QString& tier);

} // namespace warpline
