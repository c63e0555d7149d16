#include "core/recognition/focus.h"

#include "core/annotation/records.h"
#include "core/features/motion.h"

#include <QPainter>

#include <bit>

namespace warpline {
namespace {

QRect pixelsOf(QRectF shares, const QImage& picture) {
    return QTransform::fromScale(picture.width(), picture.height()).mapRect(shares).toAlignedRect() & picture.rect();
}

std::int64_t sampleAt(const alignment::Samples& motion, Frame frame) {
    return std::clamp<std::int64_t>(std::ranges::upper_bound(motion.edges, frame) - motion.edges.begin() - 1, 0,
                                    motion.values.rows() - 1);
}

} // namespace

std::vector<Frame> keyFramesOf(FrameRange frames) {
    const auto grid = static_cast<std::int64_t>(std::bit_floor(std::max<std::uint64_t>(frames.size() / 4, 1)));
    std::vector<Frame> chosen;
    for (const std::int64_t quarter : {1, 2, 3}) {
        const Frame ideal = frames.start + frames.size() * quarter / 4;
        chosen.emplace_back((ideal.value() + grid / 2) / grid * grid);
    }
    chosen.erase(std::ranges::unique(chosen).begin(), chosen.end());
    return chosen;
}

Focus Focus::ofBoxes(const QList<Box>& boxes, Frame frame, QRectF region) {
    const auto nearest =
        std::ranges::min_element(boxes, {}, [frame](const Box& box) { return std::abs(box.frame - frame); });
    const QRectF shown = region.isEmpty() ? QRectF(0, 0, 1, 1) : region;
    const QTransform intoShown =
        QTransform::fromScale(1 / shown.width(), 1 / shown.height()).translate(-shown.x(), -shown.y());
    Focus focus;
    for (const Box& box : boxes) {
        if (box.frame == nearest->frame && box.region.intersects(shown)) {
            (box.isHand ? focus.hands : focus.objects) << intoShown.mapRect(box.region & shown);
        }
    }
    return focus;
}

Focus Focus::ofMotion(const alignment::Samples& motion, Frame frame) {
    constexpr std::int64_t kSamplesEachWay = 5;
    constexpr double kSide = 0.4;
    std::vector<float> sum(kMotionWidth);
    const std::int64_t middle = sampleAt(motion, frame);
    for (std::int64_t row = std::max<std::int64_t>(middle - kSamplesEachWay, 0);
         row <= std::min(middle + kSamplesEachWay, motion.values.rows() - 1); ++row) {
        addScaled(sum, motion.values.row(row), 1);
    }
    QPointF centre;
    double total = 0;
    for (std::ptrdiff_t cell = 0; cell < std::ptrdiff_t{kFineGrid} * kFineGrid; ++cell) {
        // The cube lets the one place that moves most outweigh a tremor everywhere.
        const double weight =
            std::pow(std::reduce(sum.begin() + cell * kDirections, sum.begin() + (cell + 1) * kDirections), 3);
        const auto [y, x] = std::div(static_cast<int>(cell), kFineGrid);
        centre += weight * QPointF(x + 0.5, y + 0.5) / kFineGrid;
        total += weight;
    }
    const auto corner = [&](double sumAlong) { return std::clamp(sumAlong / total - kSide / 2, 0.0, 1 - kSide); };
    return total > 0 ? Focus{{{corner(centre.x()), corner(centre.y()), kSide, kSide}}} : Focus();
}

QImage Focus::cropped(const QImage& picture) const {
    const QRectF all = std::reduce(objects.begin(), objects.end(), QRectF(), std::bit_or());
    const double room = 0.2 * std::max(all.width(), all.height());
    return picture.copy(pixelsOf(all.adjusted(-room, -room, room, room), picture));
}

QImage Focus::masked(const QImage& picture) const {
    QImage covered = picture;
    QPainter painter(&covered);
    std::ranges::for_each(objects,
                          [&](QRectF object) { painter.fillRect(pixelsOf(object, picture), QColor(128, 128, 128)); });
    std::ranges::for_each(
        hands, [&](QRectF hand) { painter.drawImage(pixelsOf(hand, picture), picture, pixelsOf(hand, picture)); });
    painter.end();
    return covered;
}

QString Focus::key() const {
    QStringList parts;
    std::ranges::transform(objects + QList<QRectF>(1) + hands, std::back_inserter(parts), regionText);
    return parts.join(u',');
}

std::vector<float> movementOf(const alignment::Samples& motion, FrameRange frames) {
    std::vector<float> halves(std::size_t{2} * kMotionWidth);
    const std::int64_t first = sampleAt(motion, frames.start);
    const std::int64_t last = sampleAt(motion, frames.end - 1);
    for (std::int64_t row = first; row <= last; ++row) {
        if (2 * row <= first + last) {
            addScaled(std::span(halves).first(kMotionWidth), motion.values.row(row), 1);
        }
        if (2 * row >= first + last) {
            addScaled(std::span(halves).last(kMotionWidth), motion.values.row(row), 1);
        }
    }
    std::ranges::for_each(halves, [](float& value) { value = std::sqrt(std::max(value, 0.0F)); });
    scaleToUnitLength(halves);
    return halves;
}

} // namespace warpline
