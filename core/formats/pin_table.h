#pragma once

#include "models/alignment/recording.h"

#include <QList>
#include <QString>

namespace warpline {

struct WrittenPin {
    qint64 line = 0;
    QString video;
    alignment::Pin pin;
};

/// Reads a table with the columns video, step, edge and frame. Throws a Failure that names the line and the cause.
QList<WrittenPin> readPinTable(const QString& path);

} // namespace warpline
