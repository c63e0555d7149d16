#pragma once

#include "core/annotation/records.h"
#include "core/common/text.h"

#include <QJsonDocument>
#include <QVariant>

/// Each field type as an SQLite value, and back. Whatever is empty or unset is null.
namespace warpline::cells {

inline QVariant from(bool value) {
    return static_cast<qlonglong>(value);
}
inline QVariant from(std::int64_t value) {
    return static_cast<qlonglong>(value);
}
inline QVariant from(double value) {
    return value;
}
inline QVariant from(Seconds value) {
    return value.count();
}
inline QVariant from(Frame frame) {
    return from(frame.value());
}
inline QVariant from(const std::optional<Frame>& frame) {
    return frame ? from(*frame) : QVariant();
}
inline QVariant from(const QString& text) {
    return text.isEmpty() ? QVariant() : QVariant(text);
}
inline QVariant from(QRectF region) {
    return from(regionText(region));
}
inline QVariant from(MarkKind kind) {
    return markKindNames().at(static_cast<int>(kind));
}
inline QVariant from(FactKind kind) {
    return factKindNames().at(static_cast<int>(kind));
}
inline QVariant from(dark::Part part) {
    return nameOf(part);
}
inline QVariant from(const QJsonObject& object) {
    return object.isEmpty() ? QVariant() : QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact));
}
template <class Kind>
QVariant from(Id<Kind> id) {
    return id ? QVariant(id.toString()) : QVariant();
}

inline void read(const QVariant& cell, bool& value) {
    value = cell.toBool();
}
inline void read(const QVariant& cell, std::int64_t& value) {
    value = cell.toLongLong();
}
inline void read(const QVariant& cell, double& value) {
    value = cell.toDouble();
}
inline void read(const QVariant& cell, Seconds& value) {
    value = Seconds(cell.toDouble());
}
inline void read(const QVariant& cell, Frame& frame) {
    frame = Frame(cell.toLongLong());
}
inline void read(const QVariant& cell, std::optional<Frame>& frame) {
    frame = cell.isNull() ? std::nullopt : std::optional(Frame(cell.toLongLong()));
}
inline void read(const QVariant& cell, QString& text) {
    text = cell.toString();
}
inline void read(const QVariant& cell, QRectF& region) {
    const QStringList parts = cell.toString().split(u' ');
    region = {parts.value(0).toDouble(), parts.value(1).toDouble(), parts.value(2).toDouble(),
              parts.value(3).toDouble()};
}
inline void read(const QVariant& cell, MarkKind& kind) {
    kind = static_cast<MarkKind>(std::max<qsizetype>(0, markKindNames().indexOf(cell.toString())));
}
inline void read(const QVariant& cell, FactKind& kind) {
    kind = static_cast<FactKind>(std::max<qsizetype>(0, factKindNames().indexOf(cell.toString())));
}
inline void read(const QVariant& cell, dark::Part& part) {
    part = cell.toString() == nameOf(dark::Part::Verb) ? dark::Part::Verb : dark::Part::Noun;
}
inline void read(const QVariant& cell, QJsonObject& object) {
    object = cell.isNull() ? QJsonObject() : QJsonDocument::fromJson(cell.toString().toUtf8()).object();
}
template <class Kind>
void read(const QVariant& cell, Id<Kind>& id) {
    id = Id<Kind>::fromString(cell.toString());
}

template <class Value>
Value as(const QVariant& cell) {
    Value value{};
    read(cell, value);
    return value;
}

} // namespace warpline::cells
