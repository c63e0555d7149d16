#include "widgets/analysis/loss_plot.h"

#include "widgets/analysis/plot_file.h"
#include "widgets/style/plain.h"
#include "widgets/style/theme.h"

#include <qcustomplot.h>

namespace warpline {

LossPlot::LossPlot(QWidget* parent) : QWidget(parent), title_(hintLabel()), plot_(new QCustomPlot) {
    setAccessibleName(tr("Training curves"));
    offerAsPlot(*this, [this](QPaintDevice& device) {
        QCPPainter painter(&device);
        painter.setMode(QCPPainter::pmVectorized);
        plot_->toPainter(&painter, width(), height());
    });
    plot_->setFocusPolicy(Qt::NoFocus);
    plot_->addGraph(plot_->xAxis, plot_->yAxis);
    plot_->addGraph(plot_->xAxis, plot_->yAxis2);
    plot_->xAxis->setLabel(tr("epoch"));
    plot_->yAxis2->setVisible(true);
    const auto wholeEpochs = QSharedPointer<QCPAxisTickerFixed>::create();
    wholeEpochs->setScaleStrategy(QCPAxisTickerFixed::ssMultiples);
    plot_->xAxis->setTicker(wholeEpochs);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(title_);
    layout->addWidget(plot_, 1);
    followPalette();
}

void LossPlot::setLosses(const QString& title, const Curves& losses, int epochs, Method method) {
    title_->setText(title);
    plot_->yAxis->setLabel(method == Method::D3tw ? tr("── cost of the transcript") : tr("── loss of verbs"));
    plot_->yAxis2->setLabel(method == Method::D3tw ? tr("╌╌ hinge") : tr("╌╌ loss of nouns"));
    for (const int index : {0, 1}) {
        QCPGraph* graph = plot_->graph(index);
        graph->data()->clear();
        for (double epoch = 0; const auto& loss : losses) {
            graph->addData(++epoch, loss.at(index));
        }
        graph->valueAxis()->setTickLabels(!losses.empty());
        graph->valueAxis()->setRange(0, 1);
        graph->rescaleValueAxis();
        graph->valueAxis()->scaleRange(1.1);
    }
    plot_->yAxis2->setRangeLower(0);
    plot_->xAxis->setRange(0, epochs);
    plot_->replot(QCustomPlot::rpQueuedReplot);
}

qsizetype LossPlot::points() const {
    return plot_->graph(0)->dataCount();
}

void LossPlot::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        followPalette();
    }
}

void LossPlot::followPalette() {
    const Accents accents(palette());
    plot_->setBackground(palette().base());
    plot_->graph(0)->setPen(QPen(accents.moved, 2));
    plot_->graph(1)->setPen(QPen(accents.doubt, 2, Qt::DashLine));
    for (const auto& [axis, colour] : {std::pair(plot_->xAxis, accents.faint), std::pair(plot_->yAxis, accents.moved),
                                       std::pair(plot_->yAxis2, accents.doubt)}) {
        axis->setLabelColor(colour);
        axis->setTickLabelColor(accents.faint);
        axis->setBasePen(accents.rule);
        axis->setTickPen(accents.rule);
        axis->setSubTicks(false);
        axis->grid()->setPen(QPen(accents.rule, 0, Qt::DotLine));
        axis->grid()->setZeroLinePen(Qt::NoPen);
    }
    plot_->replot(QCustomPlot::rpQueuedReplot);
}

} // namespace warpline
