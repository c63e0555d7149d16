#include "widgets/analysis/plot_file.h"

#include "core/common/failure.h"
#include "core/common/files.h"

#include <QBuffer>
#include <QPdfWriter>
#include <QSvgGenerator>

#include <qcustomplot.h>

namespace warpline {
namespace {

constexpr const char* kPlotProperty = "isPlot";

void paintPlot(QWidget& plot, QPaintDevice& device) {
    QCPPainter painter(&device);
    painter.fillRect(plot.rect(), plot.palette().base());
    // Rendered as a widget, its curves would be pixels.
    if (auto* curves = plot.findChild<QCustomPlot*>()) {
        painter.setMode(QCPPainter::pmVectorized);
        curves->toPainter(&painter, plot.width(), plot.height());
    } else {
        plot.render(&painter, {}, {}, QWidget::DrawChildren);
    }
}

} // namespace

void offerAsPlot(QWidget& widget) {
    widget.setProperty(kPlotProperty, true);
}

QList<QWidget*> plotsIn(const QWidget& window) {
    QList<QWidget*> plots = window.findChildren<QWidget*>();
    plots.removeIf([](const QWidget* each) { return !each->isVisible() || !each->property(kPlotProperty).toBool(); });
    return plots;
}

void savePlot(QWidget& plot, const QString& path) {
    const QString ending = QFileInfo(path).suffix().toLower();
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    if (ending == u"png") {
        QImage image(plot.size() * 2, QImage::Format_RGB32);
        image.setDevicePixelRatio(2);
        paintPlot(plot, image);
        image.save(&bytes, "PNG");
    } else if (ending == u"svg") {
        QSvgGenerator svg;
        svg.setOutputDevice(&bytes);
        svg.setResolution(plot.logicalDpiX());
        svg.setSize(plot.size());
        svg.setViewBox(plot.rect());
        paintPlot(plot, svg);
    } else if (ending == u"pdf") {
        QPdfWriter pdf(&bytes);
        pdf.setResolution(plot.logicalDpiX());
        pdf.setPageSize(
            QPageSize(QSizeF(plot.size()) / plot.logicalDpiX(), QPageSize::Inch, {}, QPageSize::ExactMatch));
        pdf.setPageMargins({});
        paintPlot(plot, pdf);
    } else {
        throw Failure(path, Text::tr("needs the ending .png, .svg or .pdf."));
    }
    writeAtomically(path, bytes.data());
}

} // namespace warpline
