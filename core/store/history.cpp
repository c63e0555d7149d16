#include "core/store/history.h"

#include "core/annotation/label_name.h"
#include "core/common/settings.h"
#include "core/store/record_table.h"

#include <QDir>

#include <future>
#include <ranges>

namespace warpline {
namespace {

[[noreturn]] void refuse(const Database& database) {
    throw Conflict(database.path(), Text::tr("was changed by another window or command, so this change was not made."));
}

/// The old and the new value of each, as the log keeps them.
template <class Record>
QList<std::pair<QVariant, QVariant>> loggedForms(const QList<Change<Record>>& changes) {
    const auto json = [](const std::optional<Record>& record) {
        return record ? cells::from(RecordTable<Record>::toJson(*record)) : QVariant();
    };
    QList<std::pair<QVariant, QVariant>> forms;
    forms.reserve(changes.size());
    std::ranges::for_each(
        changes, [&](const Change<Record>& change) { forms.append({json(change.before), json(change.after)}); });
    return forms;
}

template <class Record>
void logAndApply(Database& database, const QVariant& sequence, const QList<Change<Record>>& changes) {
    constexpr qsizetype kWorthAThread = 500;
    auto forms = std::async(changes.size() >= kWorthAThread ? std::launch::async : std::launch::deferred,
                            loggedForms<Record>, std::cref(changes));
    const RecordTable<Record> table(database);
    // All old values go before any new one comes, so that two records can swap a unique name.
    for (const auto& [before, after] : changes) {
        if (!before) {
            continue;
        }
        if (table.select("WHERE id = ?", {cells::from(before->id)}) != QList{*before}) {
            refuse(database);
        }
        table.remove(*before);
    }
    for (const auto& [before, after] : changes) {
        if (after && !table.insert(*after)) {
            refuse(database);
        }
    }
    static const std::string log = "INSERT INTO changes VALUES (?, '" + table.table() + "', ?, ?)";
    for (const auto& [before, after] : forms.get()) {
        database.run(log, {sequence, before, after});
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

QList<HistoryEntry> entriesIn(Rows rows) {
    QList<HistoryEntry> entries;
    while (rows.next()) {
        entries.append({cells::as<EditId>(rows[0]), cells::as<EditId>(rows[1]), cells::as<EditId>(rows[2]),
                        rows[3].toString(), QDateTime::fromString(rows[4].toString(), Qt::ISODateWithMs),
                        rows[5].toString(), rows[6].toBool(), cells::as<EditId>(rows[7])});
    }
    return entries;
}

/// The merges that stand. One that has been undone, and not redone, has an odd number of inverses after it.
constexpr auto kStandingMerges = "WITH RECURSIVE chain (merge, id) AS (SELECT merge, merge FROM merges UNION ALL "
                                 "SELECT merge, edits.id FROM chain JOIN edits ON reverts = chain.id), "
                                 "standing AS (SELECT merge FROM chain GROUP BY merge HAVING count(*) % 2 = 1) ";

} // namespace

QString currentAuthor() {
    const QString login = qEnvironmentVariable("USER", QDir::home().dirName());
    return qEnvironmentVariable("WARPLINE_ANNOTATOR", settings().value("annotator", login).toString());
}

void setCurrentAuthor(const QString& name) {
    if (name.trimmed().isEmpty()) {
        settings().remove("annotator");
    } else {
        settings().setValue("annotator", name.simplified());
    }
}

void History::commit(const Edit& edit) {
    // A merge that changed nothing is logged, and so is its undoing.
    if (!edit.isEmpty() ||
        (edit.reverts && database_.value("SELECT 1 FROM edits WHERE id = ?", {cells::from(edit.reverts)}).toBool())) {
        log(edit);
    }
}

void History::log(const Edit& edit) {
    database_.writing([&] {
        for (const auto& [tier, revision] : edit.expectedRevisions.asKeyValueRange()) {
            const QVariant stated = database_.value("SELECT stated FROM revisions WHERE tier = ?", {cells::from(tier)});
            if (cells::as<EditId>(stated) != revision) {
                refuse(database_);
            }
        }
        const QVariant sequence = database_.value(
            "INSERT INTO edits (id, parent, reverts, author, time, description, corrections) VALUES "
            "(?, (SELECT id FROM edits ORDER BY sequence DESC LIMIT 1), ?, ?, strftime('%Y-%m-%dT%H:%M:%fZ'), ?, ?) "
            "RETURNING sequence",
            {cells::from(edit.id), cells::from(edit.reverts), currentAuthor(), edit.description,
             cells::from(edit.isByHand && !(edit.of<Step>().isEmpty() && edit.of<Mark>().isEmpty()))});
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
    return entriesIn(database_.query(
        "SELECT id, parent, reverts, author, time, description, corrections, NULL FROM edits ORDER BY sequence"));
}

QSet<EditId> History::merges() const {
    QSet<EditId> all;
    for (Rows rows = database_.query("SELECT merge FROM merges"); rows.next();) {
        all << cells::as<EditId>(rows[0]);
    }
    return all;
}

QList<HistoryEntry> History::mergedEntries() const {
    return entriesIn(database_.query(std::string(kStandingMerges) +
                                     "SELECT id, NULL, reverts, author, time, description, corrections, "
                                     "merge FROM merged_edits WHERE merge IN standing ORDER BY rowid"));
}

void History::commitMerge(const Edit& merge, const QList<HistoryEntry>& brought, const QJsonObject& agreement) {
    database_.writing([&] {
        log(merge);
        database_.run("INSERT INTO merges VALUES (?, ?)", {cells::from(merge.id), cells::from(agreement)});
        for (const HistoryEntry& entry : brought) {
            database_.run("INSERT INTO merged_edits VALUES (?, ?, ?, ?, ?, ?, ?)",
                          {cells::from(merge.id), cells::from(entry.id), cells::from(entry.reverts), entry.author,
                           entry.time.toString(Qt::ISODateWithMs), entry.description, cells::from(entry.isCorrection)});
        }
    });
}

QList<QJsonObject> History::agreements() const {
    QList<QJsonObject> all;
    for (Rows rows = database_.query(
             std::string(kStandingMerges) +
             "SELECT agreement FROM merges WHERE merge IN standing AND agreement IS NOT NULL ORDER BY rowid");
         rows.next();) {
        all << cells::as<QJsonObject>(rows[0]);
    }
    return all;
}

Edit History::inverseBackTo(EditId entry, const QString& description) const {
    QList<EditId> later;
    for (Rows rows = database_.query("SELECT id FROM edits WHERE sequence > (SELECT sequence FROM edits WHERE id = ?) "
                                     "ORDER BY sequence DESC",
                                     {cells::from(entry)});
         rows.next();) {
        later << cells::as<EditId>(rows[0]);
    }
    const auto inverses = later | std::views::transform([this](EditId id) { return read(id).inverse(); }) |
                          std::ranges::to<QList<Edit>>();
    return combined(description, inverses);
}

Edit History::read(EditId id) const {
    Edit edit;
    edit.id = id;
    edit.description = database_.value("SELECT description FROM edits WHERE id = ?", {cells::from(id)}).toString();
    std::apply([&](auto&... changes) { (readChanges(database_, id, changes), ...); }, edit.changes);
    return edit;
}

} // namespace warpline
