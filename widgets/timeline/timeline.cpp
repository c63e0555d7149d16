#include "widgets/timeline/timeline.h"

#include "core/session/preview_server.h"
#include "widgets/analysis/plot_file.h"
#include "widgets/style/plain.h"
#include "widgets/timeline/layers.h"

#include <QHelpEvent>
#include <QToolTip>

namespace warpline {

Timeline::Timeline(TimeAxis& axis, QWidget* parent) : QWidget(parent), axis_(axis) {
    setAccessibleName(tr("Timeline"));
    offerAsPlot(*this, [this](QPaintDevice& device) {
        QPainter painter(&device);
        painter.fillRect(rect(), palette().base());
        for (const Row& row : std::as_const(rows_)) {
            paintRow(painter, row);
        }
    });
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    connect(&axis, &TimeAxis::changed, this, [this] { redraw(); });
    connect(&edgeTimer_, &QTimer::timeout, this, &Timeline::scrollAtEdge);
    layOutRows();
}

void Timeline::setScene(const Scene& scene) {
    scene_ = scene;
    layOutRows();
    redraw({RowKind::Overview, RowKind::Tier, RowKind::Comparison});
}

void Timeline::setPreviews(PreviewServer* previews) {
    previews_ = previews;
    if (previews != nullptr) {
        connect(previews, &PreviewServer::changed, this, [this] {
            layOutRows();
            redraw({RowKind::Filmstrip, RowKind::Waveform});
        });
    }
    layOutRows();
    redraw();
}

void Timeline::setPlayhead(Frame frame) {
    playhead_ = frame;
    update();
}

QPoint Timeline::pointOf(qsizetype tier, Frame frame) const {
    const auto row = std::ranges::find_if(
        rows_, [tier](const Row& each) { return each.kind == RowKind::Tier && each.tier == tier; });
    return {qRound(axis_.scale(width()).x(frame)), row == rows_.end() ? 0 : row->box.center().y() + 3};
}

void Timeline::layOutRows() {
    const QList<Row> before = std::exchange(rows_, {});
    int top = 6;
    const auto add = [&](RowKind kind, int rowHeight, const QString& title = {}, qsizetype tier = 0) {
        const int rowWidth = static_cast<int>(axis_.scale(width()).width);
        rows_.append({kind, {TimeScale::kLeftGutter, top, rowWidth, rowHeight}, title, tier});
        top += rowHeight + 2;
    };
    const int line = fontMetrics().height();
    if (scene_.tier() != nullptr) {
        add(RowKind::Overview, line - 3, tr("whole video"));
        add(RowKind::Ruler, line + 4);
        // The row is there before the pictures are, so that nothing jumps when they come.
        if (scene_.tier()->video.hasMedia()) {
            add(RowKind::Filmstrip, kFilmstripHeight);
        }
        if (previews_ != nullptr && previews_->waveform().rows() > 0) {
            add(RowKind::Waveform, 26, tr("sound"));
        }
    }
    for (qsizetype tier = 0; tier < scene_.tiers.size(); ++tier) {
        add(RowKind::Tier, kTierStripHeight + 2 * line + 12, scene_.tiers[tier].annotation.tier.name, tier);
        if (tier == scene_.activeTier && !scene_.comparison.title.isEmpty()) {
            add(RowKind::Comparison, line + 6, scene_.comparison.title);
        }
    }
    if (rows_ != before) {
        setFixedHeight(top);
        redraw();
    }
}

void Timeline::redraw(const QList<RowKind>& kinds) {
    isAllStale_ |= kinds.isEmpty();
    staleKinds_ << kinds;
    update();
}

bool Timeline::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        QToolTip::showText(help->globalPos(), plainTip(tipAt(help->pos())), this);
        return true;
    }
    if (event->type() == QEvent::Resize || event->type() == QEvent::PaletteChange ||
        event->type() == QEvent::FontChange) {
        layOutRows();
        redraw();
    }
    return QWidget::event(event);
}

void Timeline::paintEvent(QPaintEvent* /*event*/) {
    paintRows();
    QPainter painter(this);
    painter.drawPixmap(0, 0, painted_);
    if (rows_.isEmpty() || axis_.isEmpty()) {
        return;
    }
    const QColor colour = Accents(palette()).playhead;
    const QRect overview = rows_.first().box;
    painter.fillRect(QRectF(axis_.wholeScale(width()).x(playhead_), overview.top(), 2, overview.height()), colour);
    const double x = std::round(axis_.scale(width()).x(playhead_));
    if (x >= overview.left() && x <= overview.right() + 1) {
        const double top = overview.bottom() + 4;
        painter.fillRect(QRectF(x - 1, top, 2, height()), colour);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        painter.drawEllipse(QPointF(x, top + 4), 4.5, 4.5);
    }
}

void Timeline::paintRows() {
    if (const QSize pixels = size() * devicePixelRatioF(); painted_.size() != pixels) {
        painted_ = QPixmap(pixels);
        painted_.setDevicePixelRatio(devicePixelRatioF());
        isAllStale_ = true;
    }
    const bool isAllStale = std::exchange(isAllStale_, false);
    const QList<RowKind> staleKinds = std::exchange(staleKinds_, {});
    if (isAllStale) {
        painted_.fill(palette().base().color());
    }
    if (axis_.isEmpty()) {
        return;
    }
    QPainter painter(&painted_);
    for (const Row& row : std::as_const(rows_)) {
        if (isAllStale || staleKinds.contains(row.kind)) {
            paintRow(painter, row);
        }
    }
}

void Timeline::paintRow(QPainter& painter, const Row& row) {
    const QRect band(0, row.box.top() - 1, width(), row.box.height() + 2);
    const QRect drawn = row.kind == RowKind::Tier ? row.box.adjusted(-5, 0, 5, 0) : row.box;
    painter.fillRect(band, palette().base());
    painter.setFont(font());
    painter.setClipRect(drawn);
    paintLayer(painter, row);
    painter.setClipping(false);
    // Qt's SVG writer ignores the clip, so what sticks out is also covered.
    painter.fillRect(QRect(band.topLeft(), QPoint(drawn.left() - 1, band.bottom())), palette().base());
    painter.fillRect(QRect(QPoint(drawn.right() + 1, band.top()), band.bottomRight()), palette().base());

    const bool isActive = row.kind == RowKind::Tier && row.tier == scene_.activeTier;
    QFont titleFont = font();
    titleFont.setBold(isActive);
    painter.setFont(titleFont);
    painter.setPen(isActive ? palette().text().color() : Accents(palette()).faint);
    const QRect gutter(6, row.box.top() + (row.kind == RowKind::Tier ? 3 : 0), TimeScale::kLeftGutter - 16,
                       row.box.height());
    painter.drawText(gutter, Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip,
                     painter.fontMetrics().elidedText(row.title, Qt::ElideRight, gutter.width()));
}

void Timeline::paintLayer(QPainter& painter, const Row& row) {
    const TimeScale scale = axis_.scale(width());
    const Canvas canvas{painter, row.kind == RowKind::Overview ? axis_.wholeScale(width()) : scale, row.box, palette(),
                        Accents(palette())};
    switch (row.kind) {
    case RowKind::Overview:
        paintOverview(canvas, scene_, scale);
        break;
    case RowKind::Ruler:
        paintRuler(canvas);
        break;
    case RowKind::Filmstrip:
        if (previews_ != nullptr) {
            paintFilmstrip(canvas, *previews_);
        } else {
            painter.fillRect(row.box, palette().alternateBase());
        }
        break;
    case RowKind::Waveform:
        if (previews_ != nullptr) {
            paintWaveform(canvas, *previews_);
        }
        break;
    case RowKind::Tier:
        paintTier(canvas, scene_, row.tier);
        break;
    case RowKind::Comparison:
        paintComparison(canvas, scene_);
        break;
    }
}

} // namespace warpline
