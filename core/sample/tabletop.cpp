#include "core/sample/tabletop.h"

#include <QPainter>
#include <QRandomGenerator>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace warpline::sample {
namespace {

constexpr QPointF kRest{500, 320};
constexpr QPointF kWork{330, 215};
constexpr QPointF kBowl{300, 205};
constexpr double kTurn = 2 * std::numbers::pi;

struct Pose {
    QPointF hand = kRest;
    double tilt = 0; ///< In degrees.
    bool holdsTool = false;
};

QPointF shelfPlace(Tool tool) {
    return {95.0 + 90 * static_cast<int>(tool), 52};
}

QPointF glide(QPointF from, QPointF to, double share) {
    return from + (to - from) * (1 - std::cos(std::clamp(share, 0.0, 1.0) * kTurn / 2)) / 2;
}

Pose poseIn(const Action& action, Frame frame) {
    const auto elapsed = static_cast<double>(frame - action.frames.start);
    const double share = elapsed / static_cast<double>(action.frames.size());
    const double beat = kTurn * elapsed / kRate;
    const double swell = std::min(1.0, 8 * std::min(share, 1 - share));
    const QPointF shelf = shelfPlace(action.tool);
    const auto working = [&](QPointF offset, double tilt = 0) {
        return Pose{kWork + offset * swell, tilt * swell, true};
    };
    switch (action.verb) {
    case Verb::Take:
        return share < 0.5 ? Pose{glide(kRest, shelf, 2 * share)} : Pose{glide(shelf, kWork, 2 * share - 1), 0, true};
    case Verb::Put:
        return share < 0.5 ? Pose{glide(kWork, shelf, 2 * share), 0, true} : Pose{glide(shelf, kRest, 2 * share - 1)};
    case Verb::Pour:
        return working({25 + 4 * std::sin(beat), -12}, -50 - 12 * std::sin(1.3 * beat));
    case Verb::Stir:
        return working({-28 + 20 * std::cos(1.6 * beat), 14 + 20 * std::sin(1.6 * beat)});
    case Verb::Cut:
        return working({-185, 35 + 20 * std::sin(2 * beat)});
    case Verb::Shake:
        return working({-25, -20 + 14 * std::sin(3.5 * beat)}, 14 * std::cos(3.5 * beat));
    case Verb::Wipe:
        return working({60 + 85 * std::sin(1.1 * beat), 85});
    }
    return {};
}

void fillRounded(QPainter& painter, QRgb colour, const QRectF& box, double radius) {
    painter.setPen(QPen(QColor(colour).darker(135), 1.5));
    painter.setBrush(QColor(colour));
    painter.drawRoundedRect(box, radius, radius);
}

void fillDisc(QPainter& painter, QRgb colour, QPointF centre, double radius) {
    fillRounded(painter, colour, {centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)}, radius);
}

void drawTool(QPainter& painter, Tool tool) {
    switch (tool) {
    case Tool::Kettle:
    case Tool::Jug:
        fillRounded(painter, tool == Tool::Kettle ? 0xC8553D : 0x5B8FB9, {-42, -7, 30, 14}, 5);
        fillDisc(painter, tool == Tool::Kettle ? 0xC8553D : 0x5B8FB9, {}, 27);
        fillDisc(painter, tool == Tool::Kettle ? 0x3D3D45 : 0xFAF7F0, {}, tool == Tool::Kettle ? 10 : 19);
        break;
    case Tool::Spoon:
        fillRounded(painter, 0xC9CED4, {-3, -18, 6, 54}, 3);
        fillRounded(painter, 0xDDE1E6, {-10, -40, 20, 28}, 10);
        break;
    case Tool::Knife:
        fillRounded(painter, 0xDDE1E6, {-7, -42, 14, 48}, 5);
        fillRounded(painter, 0x33363D, {-5, 4, 10, 34}, 4);
        break;
    case Tool::Shaker:
        fillRounded(painter, 0xF4F1EA, {-13, -22, 26, 44}, 7);
        fillRounded(painter, 0x8C939C, {-13, -30, 26, 13}, 5);
        break;
    case Tool::Cloth:
        fillRounded(painter, 0x6BA368, {-30, -26, 60, 52}, 6);
        fillRounded(painter, 0xE6F0DC, {-30, -14, 60, 6}, 0);
        fillRounded(painter, 0xE6F0DC, {-30, 8, 60, 6}, 0);
        break;
    }
}

void drawArm(QPainter& painter) {
    painter.rotate(-22);
    fillRounded(painter, 0xC98F6B, {-15, 30, 34, 70}, 12);
    fillRounded(painter, 0xC98F6B, {-20, 8, 42, 46}, 16);
    for (int finger = 0; finger < 4; ++finger) {
        fillRounded(painter, 0xD39B77, {-20 + 10.5 * finger, -2, 10, 26}, 5);
    }
    for (int band = 0; band < 20; ++band) {
        fillRounded(painter, band % 2 == 0 ? 0x34506B : 0x4A6C8C, {-21, 76 + 18.0 * band, 46, 20}, 4);
    }
}

} // namespace

Tabletop::Tabletop() : table_(kSize, QImage::Format_RGB32) {
    table_.fill(QColor(0xDDBE94));
    QPainter painter(&table_);
    painter.setRenderHint(QPainter::Antialiasing);
    QRandomGenerator random(2);
    for (int grain = 0; grain < 900; ++grain) {
        const QPoint start(random.bounded(-40, kSize.width()), random.bounded(kSize.height()));
        painter.setPen(QPen(QColor(120, 80, 40, random.bounded(8, 34)), 2));
        painter.drawLine(start, start + QPoint(random.bounded(15, 70), 0));
    }
    fillRounded(painter, 0x9A7650, {36, 4, 568, 96}, 10);
    fillRounded(painter, 0xB98B57, {70, 170, 140, 110}, 12);
    fillRounded(painter, 0xF0D9A8, {88, 198, 104, 54}, 24);
    fillDisc(painter, 0xF7F5F0, kBowl, 54);
    fillDisc(painter, 0xE3C98F, kBowl, 41);
}

QImage Tabletop::draw(const Scene& scene, Frame frame) const {
    const auto action =
        std::ranges::find_if(scene.actions, [&](const Action& each) { return each.frames.contains(frame); });
    const Pose pose = action == scene.actions.end() ? Pose() : poseIn(*action, frame);

    QImage image = table_;
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto moveTo = [&](QPointF place, double tilt) {
        painter.setTransform(QTransform::fromTranslate(place.x(), place.y()).rotate(tilt));
    };
    for (int index = 0; index < kToolCount; ++index) {
        if (const auto tool = static_cast<Tool>(index); !pose.holdsTool || tool != action->tool) {
            moveTo(shelfPlace(tool), 0);
            drawTool(painter, tool);
        }
    }
    if (pose.holdsTool) {
        moveTo(pose.hand, pose.tilt);
        drawTool(painter, action->tool);
    }
    moveTo(pose.hand, pose.tilt / 4);
    drawArm(painter);
    painter.end();
    return image;
}

} // namespace warpline::sample
