#pragma once

#include "core/annotation/records.h"

#include <QHash>
#include <QList>
#include <QSet>

#include <tuple>

namespace warpline {

/// A record's old and new value. With no old one it is added, and with no new one removed.
template <class Record>
struct Change {
    std::optional<Record> before;
    std::optional<Record> after;

    const Record& latest() const { return after ? *after : *before; } // NOLINT(bugprone-unchecked-optional-access)
};

/// One entry of the history, and one step of undo. It changes each record at most once.
struct Edit {
    Edit() = default;
    explicit Edit(QString what) : id(EditId::create()), description(std::move(what)) {}

    EditId id;
    QString description;
    EditId reverts; ///< The edit that this one is the inverse of, if any.
    std::tuple<QList<Change<Video>>, QList<Change<Label>>, QList<Change<Tier>>, QList<Change<Step>>,
               QList<Change<Mark>>, QList<Change<Example>>, QList<Change<Fact>>, QList<Change<Dispute>>>
        changes;
    bool isByHand = false; ///< Whether it counts as a correction, unlike an import or a merge.
    /// The revisions that the author was looking at. The edit is refused if another has changed one of these tiers.
    QHash<TierId, EditId> expectedRevisions;

    template <class Record>
    const QList<Change<Record>>& of() const {
        return std::get<QList<Change<Record>>>(changes);
    }

    template <class Record>
    void add(const Record& record) {
        std::get<QList<Change<Record>>>(changes).append({std::nullopt, record});
    }

    template <class Record>
    void remove(const Record& record) {
        std::get<QList<Change<Record>>>(changes).append({record, std::nullopt});
    }

    template <class Record>
    void replace(const Record& before, const Record& after) {
        if (before != after) {
            std::get<QList<Change<Record>>>(changes).append({before, after});
        }
    }

    bool isEmpty() const {
        return std::apply([](const auto&... lists) { return (lists.isEmpty() && ...); }, changes);
    }

    /// The tiers whose alignment this edit makes stale. Their revision becomes this edit's id.
    QSet<TierId> revisedTiers() const;

    /// A new edit that takes this one back.
    Edit inverse() const;
};

/// One edit that does what these do, one after the other.
Edit combined(const QString& description, const QList<Edit>& edits);

} // namespace warpline
