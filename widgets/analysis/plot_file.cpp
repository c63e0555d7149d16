#include "widgets/analysis/plot_file.h"

#include "core/common/failure.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace warpline {
namespace {

constexpr const char* kPlotProperty = "plotPainter";

void paintPlot(QWidget& plot, QPaintDevice& device) {
    if (const auto paint = plot.property(kPlotProperty).value<PlotPainter>()) {
        paint(device);
        return;
    }
    QPainter painter(&device);
    painter.fillRect(plot.rect(), plot.palette().base());
    plot.render(&painter, {}, {}, QWidget::DrawChildren);
}

} // namespace

void offerAsPlot(QWidget& widget, const PlotPainter& paint) {
    widget.setProperty(kPlotProperty, QVariant::fromValue(paint));
}

QList<QWidget*> plotsIn(const QWidget& window) {
    QList<QWidget*> plots = window.findChildren<QWidget*>();
    plots.removeIf([](const QWidget* each) { return !each->isVisible() || !each->property(kPlotProperty).isValid(); });
    return plots;
}

QByteArray plotFile(QWidget& plot, const QString& path) {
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
    return bytes.data();
}

} // namespace warpline
