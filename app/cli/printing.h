#pragma once

#include "app/cli/console.h"

#include <QJsonDocument>
#include <QStringList>

namespace warpline {

QString jsonText(const auto& value) {
    return QString::fromUtf8(QJsonDocument(value).toJson()).trimmed();
}

/// Prints a use case's notices, problems and summary.
ExitStatus conclude(Console& console, const auto& result) {
    if constexpr (requires { result.deviceFault; }) {
        for (const QString& notice : {result.deviceFault, result.noAppearance}) {
            if (!notice.isEmpty()) {
                console.message(notice);
            }
        }
    }
    const ExitStatus status = console.finish(result.report);
    console.result(result.summary());
    return status;
}

/// Columns padded to one width, the first and last on the left and the numbers between on the right.
QString tableText(const QList<QStringList>& rows);

} // namespace warpline
