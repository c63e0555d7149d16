#pragma once

#include "core/store/version_shelf.h"

#include <span>

/// What the files of both methods' models share. They hold only names and numbers, so loading one runs no code.
namespace warpline {

/// A line that names the method, a line with the checksum, and the body.
QByteArray sealedModel(Method method, const QByteArray& body);

/// The body. Throws a Failure that names `source` for anything but an intact model of this method.
QByteArray unsealedModel(Method method, const QByteArray& bytes, const QString& source);

/// By the first line of a file's bytes.
std::optional<Method> methodOfModel(QByteArrayView bytes);

void appendFloats(QByteArray& body, std::span<const float> numbers);
std::vector<float> floatsOf(QByteArrayView bytes);

template <class Recipe>
QJsonObject settingsOf(const Recipe& recipe) {
    QJsonObject settings;
    forEachSetting(recipe, [&]<class Value>(const char* name, Value value) {
        if constexpr (std::is_floating_point_v<Value>) {
            // As a double, the float 0.003 would be written with nine more digits.
            settings.insert(QLatin1StringView(name), QString::number(value).toDouble());
        } else {
            settings.insert(QLatin1StringView(name),
                            static_cast<std::conditional_t<std::is_enum_v<Value>, int, Value>>(value));
        }
    });
    return settings;
}

template <class Recipe>
Recipe recipeFrom(const QJsonObject& settings) {
    Recipe recipe;
    forEachSetting(recipe, [&]<class Value>(const char* name, Value& value) {
        const QVariant stored = settings[QLatin1StringView(name)].toVariant();
        value = static_cast<Value>(stored.value<std::conditional_t<std::is_enum_v<Value>, int, Value>>());
    });
    return recipe;
}

} // namespace warpline
