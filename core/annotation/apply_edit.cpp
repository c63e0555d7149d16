#include "core/annotation/apply_edit.h"

#include <algorithm>

namespace warpline {
namespace {

/// `recordOf` gives the record inside an item, and `orderOf` what records are sorted by.
template <class Item, class Record>
void applyChanges(QList<Item>& items, const QList<Change<Record>>& changes, auto recordOf, auto orderOf) {
    if (changes.isEmpty()) {
        return;
    }
    QHash<decltype(Record::id), std::optional<Record>> pending;
    for (const Change<Record>& change : changes) {
        pending.insert(change.latest().id, change.after);
    }
    QList<Item> result;
    result.reserve(items.size() + changes.size());
    for (const Item& item : std::as_const(items)) {
        const auto change = pending.constFind(std::invoke(recordOf, item).id);
        if (change == pending.constEnd()) {
            result << item;
            continue;
        }
        if (const std::optional<Record>& after = *change) {
            std::invoke(recordOf, result.emplace_back(item)) = *after;
        }
        pending.erase(change);
    }
    for (const Change<Record>& change : changes) {
        if (change.after && pending.contains(change.after->id)) {
            std::invoke(recordOf, result.emplace_back()) = *change.after;
        }
    }
    const auto isBefore = [&](const Item& a, const Item& b) {
        return std::invoke(orderOf, std::invoke(recordOf, a)) < std::invoke(orderOf, std::invoke(recordOf, b));
    };
    if (!std::ranges::is_sorted(result, isBefore)) {
        std::ranges::stable_sort(result, isBefore);
    }
    items = std::move(result);
}

template <class Record, class Owner>
QHash<Owner, QList<Change<Record>>> byOwner(const Edit& edit, Owner Record::* owner) {
    QHash<Owner, QList<Change<Record>>> groups;
    for (const Change<Record>& change : edit.of<Record>()) {
        groups[change.latest().*owner] << change;
    }
    return groups;
}

} // namespace

void applyEdit(Project& project, const Edit& edit) {
    applyChanges(project.labels, edit.of<Label>(), std::identity(), &Label::position);
    applyChanges(project.videos, edit.of<Video>(), &AnnotatedVideo::video, &Video::name);
    applyChanges(project.examples, edit.of<Example>(), std::identity(), &Example::path);
    applyChanges(project.facts, edit.of<Fact>(), std::identity(), &Fact::subject);
    applyChanges(project.disputes, edit.of<Dispute>(), std::identity(), &Dispute::annotator);

    const auto tiers = byOwner(edit, &Tier::video);
    const auto steps = byOwner(edit, &Step::tier);
    const auto marks = byOwner(edit, &Mark::tier);
    const QSet<TierId> revised = edit.revisedTiers();
    const auto isTouched = [&](const Annotation& each) {
        return revised.contains(each.tier.id) || marks.contains(each.tier.id);
    };
    for (AnnotatedVideo& video : project.videos) {
        applyChanges(video.tiers, tiers.value(video.video.id), &Annotation::tier, &Tier::position);
        if (std::ranges::none_of(std::as_const(video.tiers), isTouched)) {
            continue; // so that it stays shared with snapshots
        }
        for (Annotation& annotation : video.tiers) {
            applyChanges(annotation.steps, steps.value(annotation.tier.id), std::identity(), &Step::position);
            applyChanges(annotation.marks, marks.value(annotation.tier.id), std::identity(), &Mark::start);
            annotation.revision = revised.contains(annotation.tier.id) ? edit.id : annotation.revision;
        }
    }
}

} // namespace warpline
