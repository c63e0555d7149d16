#include "widgets/timeline/heatmap.h"

#include "widgets/analysis/plot_file.h"
#include "widgets/style/plain.h"
#include "widgets/style/theme.h"
#include "widgets/timeline/heat_plot.h"
#include "widgets/timeline/timeline.h"

#include <algorithm>

namespace warpline {
namespace {

constexpr int kPixelsAColumn = 2;
constexpr double kCostLimit = 0.7; // the most that one tick can cost

// Replotting takes some milliseconds, so it lets the bars show a correction first.
constexpr int kRefreshDelayMilliseconds = 25;

/// Rises evenly in lightness, so it reads the same without colour vision.
QCPColorGradient gradientFor(const QPalette& palette) {
    const bool isDark = palette.base().color().lightness() < 128;
    QCPColorGradient gradient;
    gradient.setColorStopAt(0, palette.alternateBase().color());
    gradient.setColorStopAt(0.15, QColor(isDark ? 0x24405F : 0xCFE3F3));
    gradient.setColorStopAt(0.55, QColor(isDark ? 0x2F7FA8 : 0x6FA8D6));
    gradient.setColorStopAt(1, QColor(isDark ? 0x8FD8D2 : 0x1F4E8C));
    gradient.setNanHandling(QCPColorGradient::nhTransparent);
    return gradient;
}

} // namespace

Heatmap::Heatmap(TimeAxis& axis, QWidget* parent)
    : QWidget(parent), axis_(axis), refreshTimer_(new QTimer(this)), plot_(new HeatPlot(this)),
      map_(new QCPColorMap(plot_->xAxis, plot_->yAxis)), pathEdge_(new QCPCurve(plot_->xAxis, plot_->yAxis)),
      path_(new QCPCurve(plot_->xAxis, plot_->yAxis)) {
    setAccessibleName(tr("Alignment heatmap"));
    offerAsPlot(*this, [this](QPaintDevice& device) { plot_->paintWithoutPlayhead(device); });
    setMouseTracking(true);
    setCursor(Qt::CrossCursor);
    plot_->setAttribute(Qt::WA_TransparentForMouseEvents);
    plot_->setFocusPolicy(Qt::NoFocus);
    plot_->setNotAntialiasedElements(QCP::aeAll);
    plot_->xAxis->setVisible(false);
    plot_->yAxis->setRangeReversed(true);
    plot_->yAxis->grid()->setVisible(false);
    plot_->yAxis->setTickLength(0, 0);
    plot_->yAxis->setTickPen(Qt::NoPen);
    plot_->yAxis->setTickLabelPadding(10);
    plot_->yAxis->setBasePen(Qt::NoPen);
    plot_->axisRect()->setAutoMargins(QCP::msNone);
    plot_->axisRect()->setMargins({TimeScale::kLeftGutter, 4, TimeScale::kRightGutter, 6});

    plot_->map = map_;
    map_->setInterpolate(false);

    refreshTimer_->setSingleShot(true);
    connect(refreshTimer_, &QTimer::timeout, this, &Heatmap::refresh);
    connect(&axis, &TimeAxis::changed, this, &Heatmap::scheduleRefresh);
}

void Heatmap::setScene(const Scene& scene) {
    const auto segmentsOf = [](const Scene& of) {
        return of.tier() != nullptr ? of.tier()->segments.constData() : nullptr;
    };
    const bool hasChanged = segmentsOf(scene) != segmentsOf(scene_) || scene.tier() == nullptr;
    scene_ = scene;
    if (hasChanged) {
        scheduleRefresh();
    }
}

void Heatmap::setHeat(std::shared_ptr<const Heat> heat) {
    heat_ = std::move(heat);
    scheduleRefresh();
}

void Heatmap::setPlayhead(Frame frame) {
    playhead_ = frame;
    const auto updateLine = [this] {
        plot_->update(qRound(std::clamp<double>(plot_->playheadX, -9, width())) - 2, 0, 5, height());
    };
    updateLine();
    plot_->playheadX = axis_.scale(width()).x(frame);
    updateLine();
}

void Heatmap::showCosts(bool showsCosts) {
    showsCosts_ = showsCosts;
    scheduleRefresh();
}

void Heatmap::scheduleRefresh() {
    if (!refreshTimer_->isActive()) {
        refreshTimer_->start(kRefreshDelayMilliseconds);
    }
}

QString Heatmap::whyEmpty() const {
    if (scene_.isBlind) {
        return tr("A blind copy shows no suggestions.");
    }
    const ShownTier* tier = scene_.tier();
    const bool isAligned = tier != nullptr && !tier->segments.isEmpty() && !tier->annotation.alignment.steps.isEmpty();
    return isAligned ? tr("Zoom in to see how likely each step is at each moment.")
                     : tr("Once a transcript is aligned, this shows how likely each step is at each moment.");
}

void Heatmap::refresh() {
    const ShownTier* tier = scene_.tier();
    const TimeScale scale = axis_.scale(width());
    rows_ = {};
    if (tier != nullptr && heat_ && heat_->tier == tier->annotation.tier.id && !tier->segments.isEmpty()) {
        // One more on each side, so that a step just out of view can be clicked into it.
        const StepIndex heatEnd = heat_->firstStep + heat_->explanation.chances.columns();
        rows_ = {std::max(tier->stepFrom(scale.frames().start) - 1, heat_->firstStep),
                 std::min({tier->stepFrom(scale.frames().end) + 2, tier->end(), heatEnd})};
    }
    if (rows_.empty()) {
        plot_->message = whyEmpty();
        plot_->update();
        return;
    }
    plot_->message.clear();
    plot_->scaleTitle = showsCosts_ ? tr("cost") : tr("chance");
    plot_->playheadX = scale.x(playhead_);
    plot_->setBackground(palette().base());
    plot_->xAxis->setRange(scale.start.count(), scale.end.count());
    plot_->yAxis->setRange(static_cast<double>(rows_.start.value()) - 0.5,
                           static_cast<double>(rows_.end.value()) - 0.5);
    fillMap();
    labelRows();
    drawPath();
    plot_->replot(QCustomPlot::rpQueuedRefresh);
}

std::optional<std::int64_t> Heatmap::tickAt(Frame frame) const {
    const std::vector<Frame>& edges = heat_->explanation.edges;
    const auto later = std::ranges::upper_bound(edges, frame);
    return later == edges.begin() || later == edges.end() ? std::nullopt : std::optional(later - edges.begin() - 1);
}

void Heatmap::fillMap() {
    const TimeScale scale = axis_.scale(width());
    const Matrix& values = showsCosts_ ? heat_->explanation.costs : heat_->explanation.chances;
    const int columns = std::max(2, static_cast<int>(scale.width) / kPixelsAColumn);
    const int rows = std::max(2, static_cast<int>(rows_.size())); // the map cannot size a single row
    const auto timeOf = [&](int column) { return scale.start + (scale.end - scale.start) * (column + 0.5) / columns; };
    const auto firstRow = static_cast<double>(rows_.start.value());
    map_->data()->setSize(columns, rows);
    map_->data()->setRange({timeOf(0).count(), timeOf(columns - 1).count()}, {firstRow, firstRow + rows - 1});
    for (int column = 0; column < columns; ++column) {
        const std::optional<std::int64_t> tick = tickAt(scale.times.frameAt(timeOf(column)));
        for (int row = 0; row < rows; ++row) {
            map_->data()->setCell(column, row,
                                  tick && row < rows_.size() ? values(*tick, rows_.start + row - heat_->firstStep)
                                                             : qQNaN());
        }
    }
    // A low cost is as good as a high chance, so both get the strong colour.
    map_->setGradient(showsCosts_ ? gradientFor(palette()).inverted() : gradientFor(palette()));
    map_->setDataRange(showsCosts_ ? QCPRange(-kCostLimit, kCostLimit) : QCPRange(0, 1));
}

void Heatmap::labelRows() {
    const double rowHeight = (height() - 10.0) / static_cast<double>(rows_.size());
    QFont small = font();
    small.setPixelSize(std::clamp(static_cast<int>(rowHeight), 10, std::max(10, fontInfo().pixelSize())));
    const QFontMetrics metrics(small);
    const auto stride = static_cast<std::int64_t>(std::ceil(small.pixelSize() * 0.95 / rowHeight));
    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    for (StepIndex step = rows_.start; step < rows_.end; step = step + stride) {
        const QString name = scene_.labels[scene_.tier()->step(step).label].name;
        ticker->addTick(static_cast<double>(step.value()),
                        metrics.elidedText(name, Qt::ElideRight, TimeScale::kLeftGutter - 16));
    }
    plot_->yAxis->setTicker(ticker);
    plot_->yAxis->setTickLabelFont(small);
    plot_->yAxis->setTickLabelColor(Accents(palette()).faint);
}

void Heatmap::drawPath() {
    const TimeScale scale = axis_.scale(width());
    QList<double> times;
    QList<double> steps;
    // Qt's SVG writer ignores the clip, so the path must end where the view does.
    const FrameRange shown = scale.frames();
    const auto add = [&](Frame frame, double step) {
        times << std::clamp(scale.times.startOf(frame), scale.start, scale.end).count();
        steps << step;
    };
    std::optional<Frame> end;
    for (StepIndex step = rows_.start; step < rows_.end; ++step) {
        const FrameRange frames = scene_.tier()->frames(step);
        if (!frames.empty() && frames.end > shown.start && frames.start < shown.end) {
            if (end && end != frames.start) {
                add(frames.start, qQNaN()); // breaks the line at a gap
            }
            add(frames.start, static_cast<double>(step.value()));
            add(frames.end, static_cast<double>(step.value()));
            end = frames.end;
        }
    }
    path_->setData(times, steps);
    pathEdge_->setData(path_->data());
    pathEdge_->setPen(QPen(palette().base(), 4));
    path_->setPen(QPen(Accents(palette()).doubt, 2));
}

QPoint Heatmap::pointOf(StepIndex step, Frame frame) const {
    const TimeScale scale = axis_.scale(width());
    return {qRound((scale.x(frame) + scale.x(frame + 1)) / 2),
            qRound(plot_->yAxis->coordToPixel(static_cast<double>(step.value())))};
}

std::optional<Heatmap::Cell> Heatmap::cellAt(QPoint point) const {
    const StepIndex step(qRound(plot_->yAxis->pixelToCoord(point.y())));
    if (!heat_ || scene_.tier() == nullptr || !plot_->axisRect()->rect().contains(point) || !rows_.contains(step) ||
        step >= scene_.tier()->end()) {
        return std::nullopt;
    }
    return Cell{step, axis_.scale(width()).frameAt(point.x())};
}

QString Heatmap::tipAt(QPoint point) const {
    const std::optional<Cell> cell = cellAt(point);
    if (!cell) {
        return {};
    }
    const std::optional<std::int64_t> tick = tickAt(cell->frame);
    const std::int64_t column = cell->step - heat_->firstStep;
    if (!tick || column < 0 || column >= heat_->explanation.chances.columns()) {
        return {};
    }
    return tr("%1 at frame %2\nChance %3%, cost %4\nClick to say that this step is here.")
        .arg(scene_.labels[scene_.tier()->step(cell->step).label].name, QString::number(cell->frame.value()),
             QString::number(qRound(100 * heat_->explanation.chances(*tick, column))),
             QString::number(heat_->explanation.costs(*tick, column), 'f', 2));
}

bool Heatmap::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        QToolTip::showText(help->globalPos(), plainTip(tipAt(help->pos())), this, QRect(help->pos(), QSize(1, 1)));
        return true;
    }
    if (event->type() == QEvent::Resize || event->type() == QEvent::PaletteChange) {
        plot_->setGeometry(rect());
        scheduleRefresh();
    }
    return QWidget::event(event);
}

void Heatmap::mousePressEvent(QMouseEvent* event) {
    if (const std::optional<Cell> cell = cellAt(event->pos()); cell && event->button() == Qt::LeftButton) {
        emit cellClicked(cell->step, cell->frame);
    }
}

void Heatmap::wheelEvent(QWheelEvent* event) {
    steerWithWheel(axis_, *event, width());
}

} // namespace warpline
