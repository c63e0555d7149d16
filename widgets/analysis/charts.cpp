#include "widgets/analysis/charts.h"

#include "core/use_cases/accuracy.h"
#include "widgets/style/theme.h"

#include <QPen>

#include <algorithm>
#include <cmath>
#include <map>

namespace warpline {
namespace {

using Sheet = LabelChart::Sheet;

QPainterPath boxOf(const QRectF& box) {
    QPainterPath path;
    path.addRoundedRect(box, 2, 2);
    return path;
}

QString secondsText(Seconds time) {
    return Text::tr("%1 s").arg(time.count(), 0, time < Seconds(10) ? 'g' : 'f', time < Seconds(10) ? 2 : 0);
}

void addRule(Sheet& sheet, double x, const QString& heading) {
    sheet.shapes.append({boxOf({x, sheet.area.top(), 1, sheet.area.height()}), Accents(sheet.palette).rule});
    sheet.headings.emplace_back(x, heading);
}

QHash<LabelId, Seconds> confirmedTimes(const Statistics& statistics) {
    QHash<LabelId, Seconds> times;
    for (const auto& [pair, places] : statistics.confusions.asKeyValueRange()) {
        times[pair.first] += lengthOf(places);
    }
    return times;
}

void drawConfusions(Sheet& sheet) {
    const QHash<LabelId, Seconds> times = confirmedTimes(sheet.statistics);
    const double side = std::min(2 * sheet.rowHeight, sheet.area.width() / static_cast<double>(sheet.rows.size() + 3));
    const QColor plain = sheet.palette.alternateBase().color();
    const auto leftOf = [&](qsizetype column) { return sheet.area.left() + side * static_cast<double>(column); };
    for (qsizetype index = 0; index < sheet.rows.size(); ++index) {
        sheet.headings.emplace_back(leftOf(index) + side / 2, sheet.nameOf(sheet.rows[index]));
        sheet.shapes.append(
            {boxOf({leftOf(0), sheet.row(index).top(), leftOf(sheet.rows.size()) - leftOf(0) - 1, sheet.rowHeight - 1}),
             plain});
    }
    for (const auto& [pair, places] : sheet.statistics.confusions.asKeyValueRange()) {
        const auto [truth, guess] = pair;
        const double share = lengthOf(places) / times[truth];
        const QColor full = truth == guess ? sheet.palette.highlight().color() : Accents(sheet.palette).doubt;
        const QString caption =
            truth == guess
                ? Text::tr("%1 found: %2").arg(sheet.nameOf(truth), accuracyText(share))
                : Text::tr("%1 taken for %2: %3").arg(sheet.nameOf(truth), sheet.nameOf(guess), accuracyText(share));
        sheet.shapes.append({boxOf({leftOf(sheet.rows.indexOf(guess)), sheet.row(sheet.rows.indexOf(truth)).top(),
                                    side - 1, sheet.rowHeight - 1}),
                             mixed(plain, full, 0.1 + 0.9 * std::sqrt(share)),
                             share < 0.005 ? u"·"_s : QString::number(qRound(100 * share)), caption, places});
    }
}

void drawAccuracy(Sheet& sheet) {
    constexpr double kRoomForFigures = 150;
    const QHash<LabelId, Seconds> times = confirmedTimes(sheet.statistics);
    QHash<LabelId, QList<Place>> missed;
    for (const auto& [pair, places] : sheet.statistics.confusions.asKeyValueRange()) {
        missed[pair.first] << (pair.first != pair.second ? places : QList<Place>());
    }
    const double width = std::max(sheet.area.width() - kRoomForFigures, 1.0);
    for (int percent = 0; percent <= 100; percent += 25) {
        addRule(sheet, sheet.area.left() + width * percent / 100, Text::tr("%1%").arg(percent));
    }
    for (qsizetype index = 0; const LabelId label : std::as_const(sheet.rows)) {
        const QRectF row = sheet.row(index++).adjusted(0, sheet.rowHeight / 6, 0, -sheet.rowHeight / 6);
        if (!times.contains(label)) {
            continue;
        }
        const double share = 1 - lengthOf(missed[label]) / times[label];
        const double split = row.left() + width * share;
        const QString name = sheet.nameOf(label);
        sheet.shapes.append({boxOf({row.topLeft(), QPointF(split, row.bottom())}),
                             sheet.styles[label].colour,
                             {},
                             Text::tr("%1 found: %2").arg(name, accuracyText(share)),
                             sheet.statistics.confusions.value({label, label})});
        sheet.shapes.append({boxOf({QPointF(split, row.top()), QPointF(row.left() + width, row.bottom())}),
                             Accents(sheet.palette).rule,
                             {},
                             Text::tr("%1 missed: %2").arg(name, accuracyText(1 - share)),
                             missed[label]});
        sheet.shapes.append({boxOf(sheet.row(index - 1).adjusted(width, 0, 0, 0)), Qt::transparent,
                             Text::tr("%1 of %2").arg(accuracyText(share), secondsText(times[label]))});
    }
}

// Each row is a histogram on one logarithmic axis, since steps may differ a thousandfold.
void drawDurations(Sheet& sheet) {
    constexpr double kBinsInADecade = 10;
    const auto binOf = [](Seconds time) {
        return static_cast<int>(std::floor(kBinsInADecade * std::log10(time.count())));
    };
    const auto startOf = [](int bin) { return Seconds(std::pow(10, bin / kBinsInADecade)); };
    QHash<LabelId, std::map<int, QList<Place>>> bins;
    int first = std::numeric_limits<int>::max();
    int last = std::numeric_limits<int>::min();
    for (const auto& [label, places] : sheet.statistics.segments.asKeyValueRange()) {
        for (const Place& place : places) {
            bins[label][binOf(place.length)] << place;
            first = std::min(first, binOf(place.length));
            last = std::max(last, binOf(place.length));
        }
    }
    const double width = sheet.area.width() / (last - first + 1);
    for (int bin = first; bin <= last + 1; ++bin) {
        if (const int place = (bin % 10 + 10) % 10; place == 0 || place == 3 || place == 7) {
            addRule(sheet, sheet.area.left() + width * (bin - first),
                    secondsText(Seconds(QString::number(startOf(bin).count(), 'g', 1).toDouble())));
        }
    }
    for (qsizetype index = 0; const LabelId label : std::as_const(sheet.rows)) {
        const double bottom = sheet.row(index++).bottom() - 1;
        const auto tallest = static_cast<double>(std::ranges::max_element(bins[label], {}, [](const auto& bin) {
                                                     return bin.second.size();
                                                 })->second.size());
        sheet.shapes.append({boxOf({sheet.area.left(), bottom, sheet.area.width(), 1}), Accents(sheet.palette).rule});
        for (const auto& [bin, places] : bins[label]) {
            const double height = std::max(3.0, (sheet.rowHeight - 4) * static_cast<double>(places.size()) / tallest);
            sheet.shapes.append(
                {boxOf({sheet.area.left() + width * (bin - first) + 1, bottom - height, width - 1, height}),
                 sheet.styles[label].colour,
                 {},
                 Text::tr("%1, %2 to %3: %4")
                     .arg(sheet.nameOf(label), secondsText(startOf(bin)), secondsText(startOf(bin + 1)),
                          QString::number(places.size())),
                 places});
        }
    }
}

/// Half an ellipse between two points on one upright line, which bulges by `reach` and ends in an arrowhead.
QPainterPath arrowBetween(QPointF from, QPointF to, double reach, double thickness) {
    const double head = std::copysign(4 + thickness, reach);
    QPainterPath curve(from);
    curve.cubicTo(from + QPointF(reach, 0), to + QPointF(reach, 0), to + QPointF(head, 0));
    QPainterPath arrow =
        QPainterPathStroker(QPen(Qt::black, thickness, Qt::SolidLine, Qt::FlatCap)).createStroke(curve);
    QPainterPath tip;
    tip.addPolygon({to, to + QPointF(head, 0.7 * head), to + QPointF(head, -0.7 * head), to});
    arrow.addPath(tip);
    return arrow;
}

void drawTransitions(Sheet& sheet) {
    constexpr qsizetype kMostArrows = 300;
    constexpr double kNodeRadius = 6;
    const double middle = sheet.area.left() + 0.4 * sheet.area.width();
    sheet.headings = {{middle - 0.2 * sheet.area.width(), Text::tr("back to an earlier label")},
                      {middle + 0.3 * sheet.area.width(), Text::tr("on to a later label")}};
    for (qsizetype index = 0; const LabelId label : std::as_const(sheet.rows)) {
        const QPointF centre(middle, sheet.row(index++).center().y());
        QPainterPath node;
        node.addEllipse(centre, kNodeRadius, kNodeRadius);
        sheet.shapes.append({boxOf({sheet.area.left(), centre.y(), middle - sheet.area.left(), 1}),
                             sheet.palette.alternateBase().color()});
        sheet.shapes.append(
            {node, sheet.styles[label].colour, {}, sheet.nameOf(label), sheet.statistics.segments[label]});
    }
    const auto countOf = [&](const Statistics::Pair& pair) { return sheet.statistics.transitions[pair].size(); };
    QList<Statistics::Pair> pairs = sheet.statistics.transitions.keys();
    std::ranges::sort(pairs, {}, [&](const auto& pair) {
        return std::tuple(countOf(pair), sheet.rows.indexOf(pair.first), sheet.rows.indexOf(pair.second));
    });
    for (const auto& pair : pairs.last(std::min(pairs.size(), kMostArrows))) {
        const double share = static_cast<double>(countOf(pair)) / static_cast<double>(countOf(pairs.last()));
        const double from = sheet.row(sheet.rows.indexOf(pair.first)).center().y();
        const double to = sheet.row(sheet.rows.indexOf(pair.second)).center().y();
        const double side = to >= from ? 1 : -1;
        const double reach = 40 + (side > 0 ? 0.7 : 0.45) * sheet.area.width() *
                                      std::pow(std::abs(to - from) / sheet.area.height(), 0.75);
        const double x = middle + side * (kNodeRadius + 2);
        QColor colour = sheet.styles[pair.first].colour;
        colour.setAlphaF(static_cast<float>(0.35 + 0.65 * std::sqrt(share)));
        sheet.shapes.append(
            {arrowBetween({x, from + side * 3}, {x, to - side * 3}, side * reach, 1 + 5 * share),
             colour,
             {},
             Text::tr("%1 → %2: %3")
                 .arg(sheet.nameOf(pair.first), sheet.nameOf(pair.second), QString::number(countOf(pair))),
             sheet.statistics.transitions[pair]});
    }
}

} // namespace

QList<LabelChart::Kind> chartKinds() {
    return {{Text::tr("Confusions"),
             Text::tr("Each row is a label that you confirmed. Its cells show, in percent, what the model makes of "
                      "that time without your pins."),
             true, true, drawConfusions},
            {Text::tr("Accuracy"),
             Text::tr("The share of each label's confirmed time that the model finds without your pins."), true, false,
             drawAccuracy},
            {Text::tr("Durations"),
             Text::tr("How long each label's segments last, confirmed or not. One that stands apart may be a mistake."),
             false, false, drawDurations},
            {Text::tr("Transitions"), Text::tr("Which label follows which. A thicker arrow is a more common step."),
             false, false, drawTransitions}};
}

} // namespace warpline
