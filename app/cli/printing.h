#pragma once

#include <QJsonDocument>
#include <QStringList>

namespace warpline {

QString jsonText(const auto& value) {
    return QString::fromUtf8(QJsonDocument(value).toJson()).trimmed();
}

/// Columns padded to one width, the first and last on the left and the numbers between on the right.
QString aligned(const QList<QStringList>& rows);

} // namespace warpline
