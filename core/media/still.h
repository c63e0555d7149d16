#pragma once

#include <QImage>

namespace warpline {

/// By its ending.
bool isStill(const QString& path);

/// Upright. Throws a Failure if it cannot be read.
QImage readStill(const QString& path);

} // namespace warpline
