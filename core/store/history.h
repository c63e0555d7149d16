#pragma once

#include "core/annotation/edit.h"
#include "core/common/failure.h"
#include "core/store/sqlite.h"

#include <QDateTime>

namespace warpline {

/// An edit was made from a state of the project that another window or command has since changed.
class Conflict : public Failure {
public:
    using Failure::Failure;
};

struct HistoryEntry {
    EditId id;
    EditId parent;
    EditId reverts;
    QString author;
    QDateTime time;
    QString description;
    bool isCorrection = false; ///< A change to steps or marks that was made by hand.
    EditId merge;              ///< For one that was made in another copy, the edit that brought it here.
};

/// The name that this person's edits are logged under.
QString currentAuthor();
void setCurrentAuthor(const QString& name);

/// The append-only log of edits, and the only way to change what people have stated.
class History {
public:
    explicit History(Database& database) : database_(database) {}

    /// Logs the edit and applies it, as one transaction. Throws Conflict rather than overwrite another's work.
    void commit(const Edit& edit);

    /// Oldest first.
    QList<HistoryEntry> entries() const;

    /// Those that have been undone too.
    QSet<EditId> merges() const;
    /// The edits of other copies that have been merged in. A merge that has been undone brings none.
    QList<HistoryEntry> mergedEntries() const;
    /// Logs it even if it is empty, so that the next merge starts from here. `agreement` is what the two copies had.
    void commitMerge(const Edit& merge, const QList<HistoryEntry>& brought, const QJsonObject& agreement);
    /// Oldest first.
    QList<QJsonObject> agreements() const;

    /// One edit that takes back all that came after this entry.
    Edit inverseBackTo(EditId entry, const QString& description = {}) const;

    /// A logged edit with its changes.
    Edit read(EditId id) const;

private:
    void log(const Edit& edit);

    Database& database_;
};

} // namespace warpline
