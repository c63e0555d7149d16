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
};

/// The name that this person's edits are logged under.
QString currentAuthor();

/// The append-only log of edits, and the only way to change what people have stated.
class History {
public:
    explicit History(Database& database) : database_(database) {}

    /// Logs the edit and applies it, as one transaction. Throws Conflict rather than overwrite another's work.
    void commit(const Edit& edit);

    /// Oldest first.
    QList<HistoryEntry> entries() const;

    /// A logged edit with its changes.
    Edit read(EditId id) const;

private:
    Database& database_;
};

} // namespace warpline
