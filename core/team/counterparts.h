#pragma once

#include "core/annotation/project.h"

namespace warpline {

/// Which of our things each of theirs is. Copies of a project share ids, and what each added apart, or what two
/// projects have that were never one, is matched by name.
class Counterparts {
public:
    Counterparts(const Project& ours, const Project& theirs);

    /// Their project, or an earlier state of it, with our ids wherever a thing has a counterpart.
    Project inOurIds(Project project) const;

private:
    void matchTiers(const AnnotatedVideo& ours, const AnnotatedVideo& theirs);

    QHash<LabelId, LabelId> labels_;
    QHash<VideoId, VideoId> videos_;
    QHash<TierId, TierId> tiers_;
    QHash<StepId, StepId> steps_;
};

/// From their steps to ours, for those that only one side has by id. The labels must be in one side's ids.
QHash<StepId, StepId> matchSteps(const Video& video, const Annotation& ours, const Annotation& theirs);

/// For each tier that both have on a video of the same length. Theirs must be in our ids.
void forEachSharedTier(const Project& ours, const Project& theirs,
                       const std::function<void(const Video&, const Annotation&, const Annotation&)>& visit);

/// `recordOf` gives what has the id. The list must outlive the result.
template <class Item, class Projection = std::identity>
auto byId(const QList<Item>& items, Projection recordOf = {}) {
    QHash<decltype(std::invoke(recordOf, items.first()).id), const Item*> found;
    std::ranges::for_each(items, [&](const Item& item) { found.insert(std::invoke(recordOf, item).id, &item); });
    return found;
}

} // namespace warpline
