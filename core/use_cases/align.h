#pragma once

#include "core/use_cases/analyse.h"

namespace warpline {

enum class Effort {
    Full,
    Quick, ///< Carries on from the last model, unless the videos have changed or the pins have grown by half.
};

struct AlignRequest {
    QString tier; ///< Empty for all.
    DeviceChoice device = DeviceChoice::Automatic;
    FeatureChoice features = FeatureChoice::AtHand;
    Effort effort = Effort::Full;
};

struct AlignmentResult : ComputingNotes {
    qsizetype videos = 0;
    qsizetype withoutTranscript = 0;
    bool lacksAppearance = false;

    QString summary() const;
};

/// Refits to all transcripts and pins, and aligns every tier that has steps, or only those of one name. Tiers of one
/// name share a model, if their videos have one kind of features. Where appearance has yet to be measured, a result
/// from motion alone is stored first. A trained version that is in use has its say. Test videos and suggested
/// transcripts are aligned, and teach nothing. Nor do the videos of a large project that its syllabus leaves out.
AlignmentResult alignProject(Store& store, const AlignRequest& request, const Job& job);

/// Throws a Failure, with the reason, unless there is a CUDA device.
void requireCuda();

} // namespace warpline
