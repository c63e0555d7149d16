#pragma once

#include "core/annotation/label_book.h"
#include "core/annotation/project.h"
#include "core/formats/annotation_file.h"
#include "core/media/frame_times.h"

namespace warpline {

/// Turns the timed tiers of one video into changes. It never replaces a tier that has pins.
class AnnotationMerger {
public:
    AnnotationMerger(AnnotatedVideo video, FrameTimes times, LabelBook& labels, Edit& edit)
        : video_(std::move(video)), times_(std::move(times)), labels_(labels), edit_(edit) {}

    /// Returns the segments and marks added. Throws a Failure if they cannot fit the video.
    qsizetype merge(const WrittenTier& written, const QString& file, Report& report);

    /// For the tiers that have suggested segments: where the file has them.
    const QHash<TierId, Alignment>& alignments() const { return alignments_; }

private:
    /// Entries that do not overlap.
    struct Lane {
        QList<Step> steps;
        QHash<StepId, Suggestion> places;
        Frame reached;
    };

    std::optional<Frame> frameOf(const Moment& moment) const;
    void place(const WrittenEntry& entry, Frame earliest, QList<Lane>& lanes);
    Mark markOf(const WrittenEntry& entry);
    Annotation tierFor(const QString& name, bool bringsSteps);
    qsizetype keep(const QString& name, const Lane& lane, const QList<Mark>& marks);

    AnnotatedVideo video_;
    FrameTimes times_;
    LabelBook& labels_;
    Edit& edit_;
    qsizetype lane_ = 0; ///< Of the last entry, which one with no start follows.
    QSet<TierId> taken_;
    QHash<TierId, Alignment> alignments_;
};

} // namespace warpline
