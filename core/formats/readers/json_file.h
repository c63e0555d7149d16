#pragma once

#include "core/formats/readers/readers.h"

#include <QJsonArray>

namespace warpline {

/// A parsed file of annotations.
struct JsonFile : Source {
    QJsonValue root;

    /// Throws a Failure that says `where` unless it is a number, or a text that holds one.
    double number(const QJsonValue& value, const QString& where) const;
    Seconds seconds(const QJsonValue& value, const QString& where) const { return Seconds(number(value, where)); }
};

/// The items of an array, or the values of an object whose keys are 0, 1, 2 and so on.
QList<QJsonValue> itemsOf(const QJsonValue& list);

// One for each format, which is known to have the keys that tell it from the others.
void readOwnJson(const JsonFile& json, AnnotationFile& file);
void readBorisProject(const JsonFile& json, AnnotationFile& file);
void readLabelStudio(const JsonFile& json, AnnotationFile& file);
void readActivityNet(const JsonFile& json, AnnotationFile& file);

} // namespace warpline
