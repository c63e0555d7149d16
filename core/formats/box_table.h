#pragma once

#include "core/annotation/box.h"

#include <QList>
#include <QString>

namespace warpline {

struct WrittenBox {
    qint64 line = 0;
    QString file; ///< The name of a video or an example.
    Box box;      ///< Its region is as written: in pixels, or in shares.
    bool hasNumbers = true;
};

/// Reads a table with the columns file, frame and kind, and x, y, width and height or left, top, right and bottom.
/// Stills need no frame, and objects no kind. Rows with no box are passed over. Throws a Failure for any other file.
QList<WrittenBox> readBoxTable(const QString& path);

} // namespace warpline
