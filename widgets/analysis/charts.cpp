#include "widgets/analysis/charts.h"

#include "core/use_cases/accuracy.h"
#include "widgets/style/theme.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace warpline {
namespace {

using Canvas = LabelChart::Canvas;

QPainterPath boxOf(const QRectF& box) {
    QPainterPath path;
    path.addRoundedRect(box, 2, 2);
    return path;
}

QString secondsText(Seconds time) {
    return Text::tr("%1 s").arg(time.count(), 0, time < Seconds(10) ? 'g' : 'f', time < Seconds(10) ? 2 : 0);
}

void addRule(Canvas& canvas, double x, const QString& heading) {
    canvas.shapes.append({boxOf({x, canvas.area.top(), 1, canvas.area.height()}), Accents(canvas.palette).rule});
    canvas.headings.emplace_back(x, heading);
}

QHash<LabelId, Seconds> confirmedTimes(const Statistics& statistics) {
    QHash<LabelId, Seconds> times;
    for (const auto& [pair, places] : statistics.confusions.asKeyValueRange()) {
        times[pair.first] += lengthOf(places);
    }
    return times;
}

void drawConfusions(Canvas& canvas) {
    const QHash<LabelId, Seconds> times = confirmedTimes(canvas.statistics);
    const double side =
        std::min(2 * canvas.rowHeight, canvas.area.width() / static_cast<double>(canvas.rows.size() + 3));
    const QColor plain = canvas.palette.alternateBase().color();
    const auto leftOf = [&](qsizetype column) { return canvas.area.left() + side * static_cast<double>(column); };
    for (qsizetype index = 0; index < canvas.rows.size(); ++index) {
        canvas.headings.emplace_back(leftOf(index) + side / 2, canvas.nameOf(canvas.rows[index]));
        canvas.shapes.append({boxOf({leftOf(0), canvas.row(index).top(), leftOf(canvas.rows.size()) - leftOf(0) - 1,
                                     canvas.rowHeight - 1}),
                              plain});
    }
    for (const auto& [pair, places] : canvas.statistics.confusions.asKeyValueRange()) {
        const auto [truth, guess] = pair;
        const double share = lengthOf(places) / times[truth];
        const QColor full = truth == guess ? canvas.palette.highlight().color() : Accents(canvas.palette).doubt;
        const QString caption =
            truth == guess
                ? Text::tr("%1 found: %2").arg(canvas.nameOf(truth), accuracyText(share))
                : Text::tr("%1 taken for %2: %3").arg(canvas.nameOf(truth), canvas.nameOf(guess), accuracyText(share));
        canvas.shapes.append({boxOf({leftOf(canvas.rows.indexOf(guess)), canvas.row(canvas.rows.indexOf(truth)).top(),
                                     side - 1, canvas.rowHeight - 1}),
                              mixed(plain, full, 0.1 + 0.9 * std::sqrt(share)),
                              share < 0.005 ? u"·"_s : QString::number(qRound(100 * share)), caption, places});
    }
}

void drawAccuracy(Canvas& canvas) {
    constexpr double kRoomForFigures = 150;
    const QHash<LabelId, Seconds> times = confirmedTimes(canvas.statistics);
    QHash<LabelId, QList<Place>> missed;
    for (const auto& [pair, places] : canvas.statistics.confusions.asKeyValueRange()) {
        missed[pair.first] << (pair.first != pair.second ? places : QList<Place>());
    }
    const double width = std::max(canvas.area.width() - kRoomForFigures, 1.0);
    for (int percent = 0; percent <= 100; percent += 25) {
        addRule(canvas, canvas.area.left() + width * percent / 100, Text::tr("%1%").arg(percent));
    }
    for (qsizetype index = 0; const LabelId label : std::as_const(canvas.rows)) {
        const QRectF row = canvas.row(index++).adjusted(0, canvas.rowHeight / 6, 0, -canvas.rowHeight / 6);
        if (!times.contains(label)) {
            continue;
        }
        const double share = 1 - lengthOf(missed[label]) / times[label];
        const double split = row.left() + width * share;
        const QString name = canvas.nameOf(label);
        canvas.shapes.append({boxOf({row.topLeft(), QPointF(split, row.bottom())}),
                              canvas.styles[label].colour,
                              {},
                              Text::tr("%1 found: %2").arg(name, accuracyText(share)),
                              canvas.statistics.confusions.value({label, label})});
        canvas.shapes.append({boxOf({QPointF(split, row.top()), QPointF(row.left() + width, row.bottom())}),
                              Accents(canvas.palette).rule,
                              {},
                              Text::tr("%1 missed: %2").arg(name, accuracyText(1 - share)),
                              missed[label]});
        canvas.shapes.append({boxOf(canvas.row(index - 1).adjusted(width, 0, 0, 0)), Qt::transparent,
                              Text::tr("%1 of %2").arg(accuracyText(share), secondsText(times[label]))});
    }
}

// Each row is a histogram on one logarithmic axis, since steps may differ a thousandfold.
void drawDurations(Canvas& canvas) {
    constexpr double kBinsInADecade = 10;
    const auto binOf = [](Seconds time) {
        return static_cast<int>(std::floor(kBinsInADecade * std::log10(time.count())));
    };
    const auto startOf = [](int bin) { return Seconds(std::pow(10, bin / kBinsInADecade)); };
    QHash<LabelId, std::map<int, QList<Place>>> bins;
    int first = std::numeric_limits<int>::max();
    int last = std::numeric_limits<int>::min();
    for (const auto& [label, places] : canvas.statistics.segments.asKeyValueRange()) {
        for (const Place& place : places) {
            bins[label][binOf(place.length)] << place;
            first = std::min(first, binOf(place.length));
            last = std::max(last, binOf(place.length));
        }
    }
    const double width = canvas.area.width() / (last - first + 1);
    for (int bin = first; bin <= last + 1; ++bin) {
        if (const int place = (bin % 10 + 10) % 10; place == 0 || place == 3 || place == 7) {
            addRule(canvas, canvas.area.left() + width * (bin - first),
                    secondsText(Seconds(QString::number(startOf(bin).count(), 'g', 1).toDouble())));
        }
    }
    for (qsizetype index = 0; const LabelId label : std::as_const(canvas.rows)) {
        const double bottom = canvas.row(index++).bottom() - 1;
        const auto tallest = static_cast<double>(std::ranges::max_element(bins[label], {}, [](const auto& bin) {
                                                     return bin.second.size();
                                                 })->second.size());
        canvas.shapes.append(
            {boxOf({canvas.area.left(), bottom, canvas.area.width(), 1}), Accents(canvas.palette).rule});
        for (const auto& [bin, places] : bins[label]) {
            const double height = std::max(3.0, (canvas.rowHeight - 4) * static_cast<double>(places.size()) / tallest);
            canvas.shapes.append(
                {boxOf({canvas.area.left() + width * (bin - first) + 1, bottom - height, width - 1, height}),
                 canvas.styles[label].colour,
                 {},
                 Text::tr("%1, %2 to %3: %4")
                     .arg(canvas.nameOf(label), secondsText(startOf(bin)), secondsText(startOf(bin + 1)),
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

void drawTransitions(Canvas& canvas) {
    constexpr qsizetype kMostArrows = 300;
    constexpr double kNodeRadius = 6;
    const double middle = canvas.area.left() + 0.4 * canvas.area.width();
    canvas.headings = {{middle - 0.2 * canvas.area.width(), Text::tr("back to an earlier label")},
                       {middle + 0.3 * canvas.area.width(), Text::tr("on to a later label")}};
    for (qsizetype index = 0; const LabelId label : std::as_const(canvas.rows)) {
        const QPointF centre(middle, canvas.row(index++).center().y());
        QPainterPath node;
        node.addEllipse(centre, kNodeRadius, kNodeRadius);
        canvas.shapes.append({boxOf({canvas.area.left(), centre.y(), middle - canvas.area.left(), 1}),
                              canvas.palette.alternateBase().color()});
        canvas.shapes.append(
            {node, canvas.styles[label].colour, {}, canvas.nameOf(label), canvas.statistics.segments[label]});
    }
    const auto countOf = [&](const Statistics::Pair& pair) { return canvas.statistics.transitions[pair].size(); };
    QList<Statistics::Pair> pairs = canvas.statistics.transitions.keys();
    std::ranges::sort(pairs, {}, [&](const auto& pair) {
        return std::tuple(countOf(pair), canvas.rows.indexOf(pair.first), canvas.rows.indexOf(pair.second));
    });
    for (const auto& pair : pairs.last(std::min(pairs.size(), kMostArrows))) {
        const double share = static_cast<double>(countOf(pair)) / static_cast<double>(countOf(pairs.last()));
        const double from = canvas.row(canvas.rows.indexOf(pair.first)).center().y();
        const double to = canvas.row(canvas.rows.indexOf(pair.second)).center().y();
        const double side = to >= from ? 1 : -1;
        const double reach = 40 + (side > 0 ? 0.7 : 0.45) * canvas.area.width() *
                                      std::pow(std::abs(to - from) / canvas.area.height(), 0.75);
        const double x = middle + side * (kNodeRadius + 2);
        QColor colour = canvas.styles[pair.first].colour;
        colour.setAlphaF(static_cast<float>(0.35 + 0.65 * std::sqrt(share)));
        canvas.shapes.append(
            {arrowBetween({x, from + side * 3}, {x, to - side * 3}, side * reach, 1 + 5 * share),
             colour,
             {},
             Text::tr("%1 → %2: %3")
                 .arg(canvas.nameOf(pair.first), canvas.nameOf(pair.second), QString::number(countOf(pair))),
             canvas.statistics.transitions[pair]});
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
