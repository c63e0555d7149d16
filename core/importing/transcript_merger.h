#pragma once

#include "core/annotation/label_book.h"
#include "core/importing/plan.h"

namespace warpline {

/// Puts written transcripts and a vocabulary into an edit, changing only what differs from the project.
class TranscriptMerger {
public:
    TranscriptMerger(const QList<Label>& labels, const QList<VocabularyEntry>& vocabulary);

    /// Also gives the video a tier if it would otherwise have none. Returns how many transcripts were new or changed.
    int merge(Edit& edit, AnnotatedVideo video, const QList<WrittenTranscript>& transcripts, Report& report);

    /// Adds the labels. Call it once, last.
    void finish(Edit& edit) const { labels_.addChangesTo(edit); }

private:
    QList<Step> stepsFor(const Annotation& annotation, const WrittenTranscript& transcript);
    void reportUnlisted(const WrittenTranscript& transcript, Report& report);

    LabelBook labels_;
    QStringList vocabulary_;
    QHash<LabelId, QString> nearest_;
};

} // namespace warpline
