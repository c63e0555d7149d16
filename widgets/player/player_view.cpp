#include "widgets/player/player_view.h"

#include "widgets/style/theme.h"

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
    return boundary && !playback_.isPlaying() && boundary->frame > Frame(0) &&
           boundary->frame < playback_.times().end();
}

void PlayerView::updateView() {
    // One size for both layouts, so that switching between them keeps the decoded frames.
    playback_.setView(size() * devicePixelRatioF(), showsBothSides());
    update();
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
        box.setSize(picture.size().scaled(room.size(), Qt::KeepAspectRatio));
        box.moveCenter(room.center());
        painter.drawImage(box, picture);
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
