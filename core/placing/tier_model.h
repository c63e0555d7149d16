#pragma once

#include "core/store/store.h"
#include "models/alignment/model.h"
#include "models/alignment/ticks.h"

#include <memory>

namespace warpline {

/// A fitted model, with what ties it to a project.
struct TierModel {
    Seconds tick{};
    alignment::FeatureKind kind = alignment::FeatureKind::General;
    qsizetype pinsAtFullFit = 0;
    QHash<LabelId, LabelIndex> labels;
    QList<TierId> tiers; ///< In the order of the fit.
    std::shared_ptr<const alignment::Model> learned;
    std::optional<VersionNumber> version; ///< The trained one that it was fitted together with.
    QHash<LabelId, LabelIndex> kin;       ///< Known labels that stand in for new ones. It is not stored.

    /// Lets each label that is new to the model pass for one with the same verb.
    void findKin(const QList<Label>& all);
    alignment::Pooling pooling() const {
        return learned && learned->scorers.empty() ? alignment::Pooling::ByLikeness : alignment::Pooling::ByTime;
    }
    /// By their numbers.
    QList<LabelId> labelIds() const;

    /// Steps, pins and hints in the aligner's terms. A new label with no kin gets the next number.
    alignment::Transcript transcriptOf(std::span<const Step> steps, const Video& video) const;

    StoredModel stored() const;
    /// Nothing if it is damaged. It is derived, so the next fit replaces it.
    static std::optional<TierModel> load(const StoredModel& stored);
    static std::optional<TierModel> load(Store& store, const QString& scope);
};

/// Tiers share a model if they have one name and their videos one kind of features.
QString scopeOf(const Video& video, const Tier& tier);

inline Suggestion suggestionOf(const alignment::Placement& placement, std::size_t step) {
    return {placement.steps[step], placement.doubt[step], placement.doubt[step + 1]};
}

Alignment alignmentOf(const Annotation& annotation, const alignment::Placement& placement);

} // namespace warpline
