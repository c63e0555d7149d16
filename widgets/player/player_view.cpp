#include "widgets/player/player_view.h"

#include "core/features/samples.h"
#include "widgets/style/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace warpline {
namespace {

constexpr int kMargin = 8;
constexpr QRgb kSurround = 0x101114;
constexpr QRgb kQuietInk = 0xA9AEB8;

/// Returns the chip's height.
int paintChip(QPainter& painter, QPoint bottomLeft, int widest, const QString& text, const QColor& colour) {
    const QFontMetrics metrics = painter.fontMetrics();
    const QString shown = metrics.elidedText(text, Qt::ElideRight, widest - 2 * kMargin);
    QRect box(0, 0, metrics.horizontalAdvance(shown) + 2 * kMargin, metrics.height() + kMargin);
    box.moveBottomLeft(bottomLeft);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawRoundedRect(box, 4, 4);
    painter.setPen(inkOn(colour));
    painter.drawText(box, Qt::AlignCenter, shown);
    return box.height();
}

QRect fitted(const QImage& picture, const QRect& room) {
    QRect box({}, picture.size().scaled(room.size(), Qt::KeepAspectRatio));
    box.moveCenter(room.center());
    return box;
}

} // namespace

PlayerView::PlayerView(Playback& playback, QWidget* parent) : QWidget(parent), playback_(playback) {
    setAccessibleName(tr("Player"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&playback, &Playback::pictureChanged, this, qOverload<>(&QWidget::update));
    connect(&playback, &Playback::stateChanged, this, &PlayerView::updateView);
    connect(&playback, &Playback::failed, this, [this](const QString& message) { setPlaceholder(message); });
}

void PlayerView::setScene(const Scene& scene) {
    scene_ = scene;
    updateView();
}

void PlayerView::setPlaceholder(const QString& text, const QImage& poster) {
    placeholder_ = text;
    poster_ = poster;
    update();
}

bool PlayerView::showsBothSides() const {
    const std::optional<Boundary> boundary = scene_.selectedBoundary();
    return boundary && !isDrawing_ && !playback_.isPlaying() && boundary->frame > Frame(0) &&
           boundary->frame < playback_.times().end();
}

void PlayerView::updateView() {
    // One size for both layouts, so that switching between them keeps the decoded frames.
    playback_.setView(size() * devicePixelRatioF(), showsBothSides());
    update();
}

void PlayerView::setDrawing(bool isDrawing) {
    isDrawing_ = isDrawing && !playback_.picture().isNull();
    drawn_ = {};
    setCursor(isDrawing_ ? Qt::CrossCursor : Qt::ArrowCursor);
    updateView();
}

QPointF PlayerView::shareAt(QPointF position) const {
    const QRectF box = fitted(playback_.picture(), rect());
    return {std::clamp((position.x() - box.x()) / box.width(), 0.0, 1.0),
            std::clamp((position.y() - box.y()) / box.height(), 0.0, 1.0)};
}

void PlayerView::mousePressEvent(QMouseEvent* event) {
    drawn_ = isDrawing_ ? QRectF(shareAt(event->position()), QSizeF(0, 0)) : QRectF();
}

void PlayerView::mouseMoveEvent(QMouseEvent* event) {
    if (isDrawing_) {
        drawn_.setBottomRight(shareAt(event->position()));
        update();
    }
}

void PlayerView::mouseReleaseEvent(QMouseEvent* event) {
    constexpr double kLeastSide = 0.02; // anything smaller was a click
    mouseMoveEvent(event);
    if (const QRectF region = drawn_.normalized();
        isDrawing_ && std::min(region.width(), region.height()) >= kLeastSide) {
        setDrawing(false);
        emit regionDrawn(region);
    }
}

void PlayerView::paintRegion(QPainter& painter, const QRect& box) const {
    const ShownTier* tier = scene_.tier();
    const QRectF stated = tier != nullptr ? Footage(tier->video, tier->annotation.tier).region : QRectF();
    const QRectF region = isDrawing_ ? drawn_.normalized() : stated;
    if (region.isEmpty()) {
        return;
    }
    const QRectF outline = QTransform::fromScale(box.width(), box.height()).mapRect(region).translated(box.topLeft());
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(QColor(0, 0, 0, 160), 3), QPen(Qt::white, 1.5, Qt::DashLine)}) {
        painter.setPen(pen);
        painter.drawRect(outline);
    }
}

void PlayerView::resizeEvent(QResizeEvent* /*event*/) {
    updateView();
}

void PlayerView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), QColor(kSurround));
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const Frame frame = playback_.pictureFrame();
    if (playback_.picture().isNull()) {
        paintFrame(painter, rect(), poster_, playback_.position(), {});
        painter.setPen(QColor(kQuietInk));
        painter.drawText(rect().adjusted(40, 0, -40, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         poster_.isNull() ? placeholder_ : QString());
    } else if (showsBothSides() && !playback_.previousPicture().isNull()) {
        const QRect left(0, 0, width() / 2 - 2, height());
        paintFrame(painter, left, playback_.previousPicture(), frame - 1,
                   tr("Before: frame %1").arg(frame.value() - 1));
        paintFrame(painter, left.translated(width() - left.width(), 0), playback_.picture(), frame,
                   tr("After: frame %1").arg(frame.value()));
    } else {
        paintFrame(painter, rect(), playback_.picture(), frame, {});
    }
}

void PlayerView::paintFrame(QPainter& painter, const QRect& room, const QImage& picture, Frame frame,
                            const QString& caption) const {
    QRect box = room;
    if (!picture.isNull()) {
        box = fitted(picture, room);
        painter.drawImage(box, picture);
        paintRegion(painter, box);
    }
    painter.setFont(font());
    if (!caption.isEmpty()) {
        const int bottom = std::max(box.top() - 2, fontMetrics().height() + kMargin);
        paintChip(painter, {box.left(), bottom}, box.width(), caption, QColor(kSurround));
    }
    QFont strong = font();
    strong.setBold(true);
    painter.setFont(strong);
    QPoint corner = box.bottomLeft() + QPoint(kMargin, -kMargin);
    for (auto tier = scene_.tiers.rbegin(); tier != scene_.tiers.rend(); ++tier) {
        if (tier->segments.isEmpty()) {
            continue;
        }
        const std::optional<StepIndex> step = tier->stepAt(frame);
        const LabelStyle style =
            step ? scene_.labels[tier->step(*step).label]
                 : LabelStyle{tier->annotation.tier.complete ? tr("gap") : tr("not coded"), QColor(0x3A3D45)};
        const QString text =
            scene_.tiers.size() > 1 ? u"%1: %2"_s.arg(tier->annotation.tier.name, style.name) : style.name;
        corner.ry() -= paintChip(painter, corner, box.width() - 2 * kMargin, text, style.colour) + 4;
    }
}

} // namespace warpline
