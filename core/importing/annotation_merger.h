#pragma once

#include "core/importing/lanes.h"

namespace warpline {

/// Turns the timed tiers of one video into changes. It never replaces a tier that has pins.
class AnnotationMerger {
public:
    AnnotationMerger(AnnotatedVideo video, FrameTimes times, TimesAre use, LabelFinder& labels, Edit& edit)
        : original_(video.video), video_(std::move(video)), times_(std::move(times)), use_(use), labels_(labels),
          edit_(edit) {}

    /// Returns the segments and marks added. Throws a Failure if they cannot fit the video.
    qsizetype merge(WrittenTier written, std::optional<double> rate, const QString& file, Report& report);
    void makeTestVideo() { video_.video.isTest = true; }

    /// Adds the changes to the video itself. Call it once, last.
    void finish() const { edit_.replace(original_, video_.video); }

    /// For the tiers that have suggested segments: where the file has them.
    const QHash<TierId, Alignment>& alignments() const { return alignments_; }

private:
    void describeVideo(WrittenTier& written);
    const Annotation* tierThatHolds(const WrittenTier& written, const QList<Step>& steps) const;
    Annotation claimTier(const WrittenTier& written, const QList<Step>& steps);
    qsizetype keep(const WrittenTier& written, const Lane& lane, const QList<Mark>& marks);
    qsizetype addMarks(const Annotation& annotation, const QList<Mark>& marks);

    Video original_;
    AnnotatedVideo video_;
    FrameTimes times_;
    TimesAre use_;
    LabelFinder& labels_;
    Edit& edit_;
    QSet<TierId> taken_;
    bool replacesTranscript_ = false;
    QHash<TierId, Alignment> alignments_;
};

} // namespace warpline
