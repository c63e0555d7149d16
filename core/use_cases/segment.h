#pragma once

#include "core/use_cases/align.h"
#include "models/d3tw/segmenter.h"

namespace warpline {

struct SegmentRequest {
    AlignRequest aligning; ///< With no tier, it means each video's first.
    d3tw::Search search = d3tw::Search::Free;
};

struct SegmentationResult : ComputingNotes {
    qsizetype videos = 0;
    bool isUntrained = false; ///< Whether the project has never been trained.

    QString summary() const;
};

/// Suggests a transcript, and aligns it, for each video that has none or only an untouched suggestion. That is one
/// edit.
SegmentationResult segmentProject(Store& store, const SegmentRequest& request, const Job& job);

/// The length of the model's usual step, in a video's own ticks. They are longer than the model's where frames are.
double meanStepOf(const Video& video, const alignment::Placer& placer, Seconds tick);

} // namespace warpline
