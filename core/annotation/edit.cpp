#include "core/annotation/edit.h"

#include <numeric>

namespace warpline {
namespace {

template <class Record>
void reverse(QList<Change<Record>>& changes) {
    for (Change<Record>& change : changes) {
        std::swap(change.before, change.after);
    }
}

template <class Record>
void combine(QList<Change<Record>>& all, const QList<Edit>& edits) {
    QHash<decltype(Record::id), qsizetype> indexOf;
    const qsizetype most = std::transform_reduce(edits.begin(), edits.end(), qsizetype{0}, std::plus(),
                                                 [](const Edit& edit) { return edit.of<Record>().size(); });
    indexOf.reserve(most);
    all.reserve(most);
    for (const Edit& edit : edits) {
        for (const Change<Record>& change : edit.of<Record>()) {
            if (const qsizetype index = indexOf.value(change.latest().id, -1); index >= 0) {
                all[index].after = change.after;
            } else {
                indexOf.insert(change.latest().id, all.size());
                all << change;
            }
        }
    }
    all.removeIf([](const Change<Record>& change) { return change.before == change.after; });
}

} // namespace

QSet<TierId> Edit::revisedTiers() const {
    QSet<TierId> tiers;
    for (const Change<Tier>& change : of<Tier>()) {
        tiers << change.latest().id;
    }
    for (const Change<Step>& change : of<Step>()) {
        tiers << change.latest().tier;
    }
    return tiers;
}

Edit Edit::inverse() const {
    Edit back(description);
    back.reverts = id;
    back.changes = changes;
    std::apply([](auto&... lists) { (reverse(lists), ...); }, back.changes);
    return back;
}

Edit combined(const QString& description, const QList<Edit>& edits) {
    Edit all(description);
    std::apply([&](auto&... lists) { (combine(lists, edits), ...); }, all.changes);
    return all;
}

} // namespace warpline
