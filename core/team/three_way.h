#pragma once

#include <QJsonObject>

#include <optional>

namespace warpline {

/// The side that has changed from `base`. Nothing if both have, and differ.
template <class Value>
std::optional<Value> threeWay(const Value& base, const Value& ours, const Value& theirs) {
    if (theirs == base || theirs == ours) {
        return ours;
    }
    return ours == base ? std::optional<Value>(theirs) : std::nullopt;
}

/// Merges a record field by field. Where both sides have changed one, ours stays.
template <class Record>
class FieldMerge {
public:
    FieldMerge(const Record& base, Record ours, const Record& theirs)
        : result(std::move(ours)), base_(base), theirs_(theirs) {}

    template <class... Fields>
    FieldMerge& take(Fields Record::*... fields) {
        (merge(base_.*fields, result.*fields, theirs_.*fields), ...);
        return *this;
    }

    Record result;
    bool hasConflict = false;

private:
    template <class Value>
    void merge(const Value& base, Value& ours, const Value& theirs) {
        const std::optional<Value> merged = threeWay(base, ours, theirs);
        hasConflict |= !merged;
        ours = merged.value_or(ours);
    }

    void merge(const QJsonObject& base, QJsonObject& ours, const QJsonObject& theirs) {
        for (const QString& key : base.keys() + theirs.keys()) {
            QJsonValue value = ours.value(key);
            merge<QJsonValue>(base[key], value, theirs[key]);
            ours.insert(key, value); // which removes it if it is undefined
        }
    }

    const Record& base_;
    const Record& theirs_;
};

} // namespace warpline
