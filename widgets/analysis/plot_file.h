#pragma once

#include <QWidget>

namespace warpline {

/// Paints a whole plot, at the size of its widget.
using PlotPainter = std::function<void(QPaintDevice&)>;

/// Marks a widget as one that can be saved as a picture, under its accessible name. One that shows a buffer of pixels
/// needs `paint`, for its plot to be sharp.
void offerAsPlot(QWidget& widget, const PlotPainter& paint = {});

/// Those that are on screen.
QList<QWidget*> plotsIn(const QWidget& window);

/// The content for a file of this name: PNG at twice the widget's size, SVG or PDF. Throws a Failure for any other
/// ending.
QByteArray plotFile(QWidget& plot, const QString& path);

} // namespace warpline
