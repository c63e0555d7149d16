#include "core/store/history.h"

#include "core/annotation/label_name.h"
#include "core/store/record_table.h"

#include <QDir>

namespace warpline {
namespace {

[[noreturn]] void refuse(const Database& database) {
    throw Conflict(database.path(), Text::tr("was changed by another window or command, so this change was not made."));
}

template <class Record>
void logAndApply(Database& database, const QVariant& sequence, const QList<Change<Record>>& changes) {
    const RecordTable<Record> table(database);
    const auto json = [](const std::optional<Record>& record) {
        return record ? cells::from(RecordTable<Record>::toJson(*record)) : QVariant();
    };
    // All old values go before any new one comes, so that two records can swap a unique name.
    for (const auto& change : changes) {
        const QList<Record> stored = table.select("WHERE id = ?", {cells::from(change.latest().id)});
        if (stored != (change.before ? QList{*change.before} : QList<Record>())) {
            refuse(database);
        }
        if (change.before) {
            table.remove(*change.before);
        }
    }
    for (const auto& [before, after] : changes) {
        if (after) {
            table.insert(*after);
        }
        database.run("INSERT INTO changes VALUES (?, ?, ?, ?)",
                     {sequence, QString::fromStdString(table.table()), json(before), json(after)});
    }
}

template <class Record>
void readChanges(Database& database, EditId edit, QList<Change<Record>>& changes) {
    const auto record = [](const QVariant& cell) {
        return cell.isNull() ? std::nullopt
                             : std::optional(RecordTable<Record>::fromJson(cells::as<QJsonObject>(cell)));
    };
    Rows rows = database.query("SELECT old_value, new_value FROM changes JOIN edits ON sequence = edit "
                               "WHERE id = ? AND record_table = ? ORDER BY changes.rowid",
                               {cells::from(edit), QString::fromStdString(RecordTable<Record>::table())});
    while (rows.next()) {
        changes.append({record(rows[0]), record(rows[1])});
    }
}

/// Two windows could otherwise each add the same label.
void requireDistinctLabels(Database& database) {
    QSet<QString> keys;
    const QList<Label> labels = RecordTable<Label>(database).select({});
    for (const Label& label : labels) {
        keys << labelKey(label.name);
    }
    if (keys.size() != labels.size()) {
        refuse(database);
    }
}

} // namespace

QString currentAuthor() {
    return qEnvironmentVariable("WARPLINE_ANNOTATOR", qEnvironmentVariable("USER", QDir::home().dirName()));
}

void History::commit(const Edit& edit) {
    if (edit.isEmpty()) {
        return;
    }
    database_.writing([&] {
        for (const auto& [tier, revision] : edit.expectedRevisions.asKeyValueRange()) {
            const QVariant stated = database_.value("SELECT stated FROM revisions WHERE tier = ?", {cells::from(tier)});
            if (cells::as<EditId>(stated) != revision) {
                refuse(database_);
            }
        }
        const QVariant sequence = database_.value(
            "INSERT INTO edits (id, parent, reverts, author, time, description) VALUES "
            "(?, (SELECT id FROM edits ORDER BY sequence DESC LIMIT 1), ?, ?, strftime('%Y-%m-%dT%H:%M:%fZ'), ?) "
            "RETURNING sequence",
            {cells::from(edit.id), cells::from(edit.reverts), currentAuthor(), edit.description});
        std::apply([&](const auto&... changes) { (logAndApply(database_, sequence, changes), ...); }, edit.changes);
        if (!edit.of<Label>().isEmpty()) {
            requireDistinctLabels(database_);
        }
        for (const TierId tier : edit.revisedTiers()) {
            database_.run("INSERT INTO revisions (tier, stated) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET stated = ?2",
                          {cells::from(tier), cells::from(edit.id)});
        }
    });
}

QList<HistoryEntry> History::entries() const {
    QList<HistoryEntry> entries;
    Rows rows = database_.query("SELECT id, parent, reverts, author, time, description FROM edits ORDER BY sequence");
    while (rows.next()) {
        entries.append({cells::as<EditId>(rows[0]), cells::as<EditId>(rows[1]), cells::as<EditId>(rows[2]),
                        rows[3].toString(), QDateTime::fromString(rows[4].toString(), Qt::ISODateWithMs),
                        rows[5].toString()});
    }
    return entries;
}

Edit History::read(EditId id) const {
    Edit edit;
    edit.id = id;
    edit.description = database_.value("SELECT description FROM edits WHERE id = ?", {cells::from(id)}).toString();
    std::apply([&](auto&... changes) { (readChanges(database_, id, changes), ...); }, edit.changes);
    return edit;
}

} // namespace warpline
