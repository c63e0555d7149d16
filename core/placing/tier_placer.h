#pragma once

#include "core/annotation/segments.h"
#include "core/placing/ensemble.h"

namespace warpline {

/// The model's view of some consecutive steps.
struct Heat {
    TierId tier;
    StepIndex firstStep;
    alignment::Explanation explanation;
};

/// The steps of a tier, as it is after `edit`, around which that edit calls for re-aligning.
QSet<StepId> unsettledBy(const Edit& edit, const Annotation& annotation);

/// Re-aligns one tier with the project's last model, a neighbourhood at a time.
class TierPlacer {
public:
    /// Null if there is no model for the tier yet, or its video has not been analysed.
    static std::unique_ptr<TierPlacer> load(Store& store, const Project& project, const Video& video, const Tier& tier);

    TierPlacer(TierModel model, alignment::Placer placer) : model_(std::move(model)), placer_(std::move(placer)) {}

    /// Re-aligns the steps around the one of `unsettled` that is nearest to `focus`, and takes them out of that set.
    /// Where the change reaches the edge of the neighbourhood, the steps beyond go in. Call it until the set is empty.
    Alignment settleNear(const ShownTier& shown, StepIndex focus, QSet<StepId>& unsettled) const;

    /// Nothing if the frames hold too many steps to draw a row for each.
    std::optional<Heat> explain(const ShownTier& shown, FrameRange frames) const;

private:
    using StepRange = Range<StepIndex>;

    alignment::Transcript transcriptOf(const ShownTier& shown, StepRange steps) const;

    TierModel model_;
    alignment::Placer placer_;
};

} // namespace warpline
