#pragma once

#include "core/store/cells.h"
#include "core/store/sqlite.h"

#include <tuple>

namespace warpline {

/// A record's table and columns. Reading, writing and the history all follow from this one list.
template <class Record>
struct Layout;

template <>
struct Layout<Video> {
    static constexpr const char* kTable = "videos";
    static constexpr std::tuple kColumns{
        std::pair{"id", &Video::id},
        std::pair{"name", &Video::name},
        std::pair{"frames", &Video::frames},
        std::pair{"duration", &Video::duration},
        std::pair{"media_path", &Video::mediaPath},
        std::pair{"media_fingerprint", &Video::mediaFingerprint},
        std::pair{"features_path", &Video::featuresPath},
        std::pair{"features_fingerprint", &Video::featuresFingerprint},
        std::pair{"feature_rate", &Video::featureRate},
        std::pair{"feature_width", &Video::featureWidth},
        std::pair{"features_are_time_major", &Video::featuresAreTimeMajor},
        std::pair{"attributes", &Video::attributes},
        std::pair{"region", &Video::region},
        std::pair{"subject", &Video::subject},
        std::pair{"is_test", &Video::isTest},
    };
};

template <>
struct Layout<Label> {
    static constexpr const char* kTable = "labels";
    static constexpr std::tuple kColumns{
        std::pair{"id", &Label::id},
        std::pair{"position", &Label::position},
        std::pair{"name", &Label::name},
        std::pair{"verb", &Label::verb},
        std::pair{"noun", &Label::noun},
        std::pair{"colour", &Label::colour},
        std::pair{"key", &Label::key},
        std::pair{"in_vocabulary", &Label::inVocabulary},
        std::pair{"is_event", &Label::isEvent},
    };
};

template <>
struct Layout<Tier> {
    static constexpr const char* kTable = "tiers";
    static constexpr std::tuple kColumns{
        std::pair{"id", &Tier::id},
        std::pair{"video", &Tier::video},
        std::pair{"position", &Tier::position},
        std::pair{"name", &Tier::name},
        std::pair{"complete", &Tier::complete},
        std::pair{"source_fingerprint", &Tier::sourceFingerprint},
        std::pair{"region", &Tier::region},
        std::pair{"suggested_fingerprint", &Tier::suggestedFingerprint},
    };
};

template <>
struct Layout<Step> {
    static constexpr const char* kTable = "steps";
    static constexpr std::tuple kColumns{
        std::pair{"id", &Step::id},
        std::pair{"tier", &Step::tier},
        std::pair{"position", &Step::position},
        std::pair{"label", &Step::label},
        std::pair{"optional", &Step::optional},
        std::pair{"start_pin", &Step::start},
        std::pair{"end_pin", &Step::end},
        std::pair{"first_inside_pin", &Step::firstInside},
        std::pair{"last_inside_pin", &Step::lastInside},
        std::pair{"hint", &Step::hint},
        std::pair{"attributes", &Step::attributes},
    };
};

template <>
struct Layout<Mark> {
    static constexpr const char* kTable = "marks";
    static constexpr std::tuple kColumns{
        std::pair{"id", &Mark::id},         std::pair{"tier", &Mark::tier},
        std::pair{"kind", &Mark::kind},     std::pair{"start_frame", &Mark::start},
        std::pair{"end_frame", &Mark::end}, std::pair{"label", &Mark::label},
        std::pair{"text", &Mark::text},     std::pair{"attributes", &Mark::attributes},
    };
};

template <>
struct Layout<Example> {
    static constexpr const char* kTable = "examples";
    static constexpr std::tuple kColumns{
        std::pair{"id", &Example::id},
        std::pair{"path", &Example::path},
        std::pair{"fingerprint", &Example::fingerprint},
        std::pair{"width", &Example::width},
        std::pair{"height", &Example::height},
        std::pair{"verb", &Example::verb},
        std::pair{"noun", &Example::noun},
    };
};

template <>
struct Layout<Fact> {
    static constexpr const char* kTable = "facts";
    static constexpr std::tuple kColumns{
        std::pair{"id", &Fact::id},           std::pair{"kind", &Fact::kind},     std::pair{"part", &Fact::part},
        std::pair{"subject", &Fact::subject}, std::pair{"object", &Fact::object}, std::pair{"holds", &Fact::holds},
    };
};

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

    void insert(const Record& record) const {
        static const std::string sql = "INSERT INTO " + table() + " (" + listed([](const char* name) { return name; }) +
                                       ") VALUES (" + listed([](const char*) { return "?"; }) + ")";
        QVariantList values;
        forEachColumn([&](const char*, auto field) { values << cells::from(record.*field); });
        database_.run(sql, values);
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
