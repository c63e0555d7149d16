#pragma once

#include "core/store/cells.h"
#include "core/store/layouts.h"
#include "core/store/sqlite.h"

namespace warpline {

/// One kind of record in the project file.
template <class Record>
class RecordTable {
public:
    explicit RecordTable(Database& database) : database_(database) {}

    /// `clauses` follows the FROM clause.
    QList<Record> select(const std::string& clauses, const QVariantList& values = {}) const {
        static const std::string select =
            "SELECT " + listed([](const char* name) { return name; }) + " FROM " + table();
        const std::string sql = select + " " + clauses;
        QList<Record> records;
        for (Rows rows = database_.query(sql, values); rows.next();) {
            Record& record = records.emplace_back();
            forEachColumn(
                [&, index = 0](const char*, auto field) mutable { cells::read(rows[index++], record.*field); });
        }
        return records;
    }

    /// Returns false if there is one with its id already.
    bool insert(const Record& record) const {
        static const std::string sql = "INSERT INTO " + table() + " (" + listed([](const char* name) { return name; }) +
                                       ") VALUES (" + listed([](const char*) { return "?"; }) +
                                       ") ON CONFLICT (id) DO NOTHING";
        QVariantList values;
        values.reserve(std::tuple_size_v<decltype(Layout<Record>::kColumns)>);
        forEachColumn([&](const char*, auto field) { values << cells::from(record.*field); });
        database_.run(sql, values);
        return database_.changedRows() > 0;
    }

    void remove(const Record& record) const {
        database_.run("DELETE FROM " + table() + " WHERE id = ?", {cells::from(record.id)});
    }

    /// The form that the history keeps: the columns that are not null, by name.
    static QJsonObject toJson(const Record& record) {
        QJsonObject object;
        forEachColumn([&](const char* name, auto field) {
            if (const QVariant cell = cells::from(record.*field); !cell.isNull()) {
                object.insert(QLatin1StringView(name), QJsonValue::fromVariant(cell));
            }
        });
        return object;
    }

    static Record fromJson(const QJsonObject& object) {
        Record record;
        forEachColumn([&](const char* name, auto field) {
            cells::read(object.value(QLatin1StringView(name)).toVariant(), record.*field);
        });
        return record;
    }

    static std::string table() { return Layout<Record>::kTable; }

private:
    static void forEachColumn(auto visit) {
        std::apply([&](auto... column) { (visit(column.first, column.second), ...); }, Layout<Record>::kColumns);
    }

    static std::string listed(auto textOf) {
        std::string list;
        forEachColumn([&](const char* name, auto) { list.append(list.empty() ? "" : ", ").append(textOf(name)); });
        return list;
    }

    Database& database_;
};

} // namespace warpline
