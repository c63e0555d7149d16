#pragma once

#include <QWidget>

namespace warpline {

/// Marks a widget as one that can be saved as a picture, under its accessible name.
void offerAsPlot(QWidget& widget);

/// Those that are on screen.
QList<QWidget*> plotsIn(const QWidget& window);

/// As PNG at twice its size, or as SVG or PDF, by the file's ending. Throws a Failure for any other.
void savePlot(QWidget& plot, const QString& path);

} // namespace warpline
