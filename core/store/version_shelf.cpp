#include "core/store/version_shelf.h"

#include "core/store/cells.h"

namespace warpline {

QList<ShelvedVersion> VersionShelf::all() const {
    QList<ShelvedVersion> versions;
    Rows rows = database_.query(
        "SELECT number, scope, time, in_use, summary FROM versions WHERE method = ? ORDER BY number", {method_});
    while (rows.next()) {
        versions.append({VersionNumber(rows[0].toLongLong()), rows[1].toString(),
                         QDateTime::fromString(rows[2].toString(), Qt::ISODateWithMs), rows[3].toBool(),
                         cells::as<QJsonObject>(rows[4])});
    }
    return versions;
}

std::optional<VersionNumber> VersionShelf::inUse(const QString& scope) const {
    const QVariant number =
        database_.value("SELECT number FROM versions WHERE method = ? AND scope = ? AND in_use", {method_, scope});
    return number.isNull() ? std::nullopt : std::optional(VersionNumber(number.toLongLong()));
}

QByteArray VersionShelf::content(VersionNumber number) const {
    return database_.value("SELECT content FROM versions WHERE number = ?", {cells::from(number.value())})
        .toByteArray();
}

VersionNumber VersionShelf::add(const QString& scope, const QJsonObject& summary, const QByteArray& content) {
    VersionNumber number;
    database_.writing([&] {
        database_.run("INSERT INTO versions VALUES (NULL, ?, ?, strftime('%Y-%m-%dT%H:%M:%fZ'), 0, ?, ?)",
                      {method_, scope, cells::from(summary), content});
        number = VersionNumber(database_.value("SELECT last_insert_rowid()").toLongLong());
    });
    return number;
}

void VersionShelf::use(const QString& scope, std::optional<VersionNumber> number) {
    database_.writing([&] {
        database_.run("UPDATE versions SET in_use = 0 WHERE method = ? AND scope = ? AND in_use", {method_, scope});
        database_.run("UPDATE versions SET in_use = 1 WHERE number = ?",
                      {cells::from(number.value_or(VersionNumber()).value())});
    });
}

QByteArray VersionShelf::checkpoint(const QString& scope) const {
    return database_.value("SELECT content FROM checkpoints WHERE method = ? AND scope = ?", {method_, scope})
        .toByteArray();
}

bool VersionShelf::hasCheckpoints() const {
    return database_.value("SELECT 1 FROM checkpoints WHERE method = ?", {method_}).toBool();
}

void VersionShelf::setCheckpoint(const QString& scope, const QByteArray& content) {
    if (content.isEmpty()) {
        database_.run("DELETE FROM checkpoints WHERE method = ? AND scope = ?", {method_, scope});
    } else {
        database_.run("INSERT OR REPLACE INTO checkpoints VALUES (?, ?, ?)", {method_, scope, content});
    }
}

} // namespace warpline
