#pragma once

#include "core/store/store.h"
#include "models/alignment/model.h"

#include <memory>

namespace warpline {

/// A fitted model, with what ties it to a project.
struct TierModel {
    Seconds tick{};
    QHash<LabelId, LabelIndex> labels;
    QList<TierId> tiers; ///< In the order of the fit.
    std::shared_ptr<const alignment::Model> learned;

    StoredModel stored() const;
    /// Nothing if it is damaged. It is derived, so the next fit replaces it.
    static std::optional<TierModel> load(const StoredModel& stored);
};

/// Tiers share a model if they have one name and their videos one kind of features.
QString scopeOf(const Video& video, const Tier& tier);

inline Suggestion suggestionOf(const alignment::Placement& placement, std::size_t step) {
    return {placement.steps[step], placement.doubt[step], placement.doubt[step + 1]};
}

} // namespace warpline
