#include "core/annotation/label_colours.h"

#include <array>

namespace warpline {
namespace {

// From Paul Tol's schemes for colour-blind readers, ordered so that neighbours differ most.
constexpr std::array<QRgb, 11> kHues{0x77AADD, 0xEE8866, 0x44BB99, 0xEEDD88, 0xAA4499, 0x99DDFF,
                                     0xBBCC33, 0xFFAABB, 0x4477AA, 0xCC6677, 0x999933};

// Towards white, or black if negative.
constexpr std::array kShades{0.0, 0.28, -0.16, 0.14, -0.08, 0.4};

} // namespace

QHash<LabelId, QColor> labelColours(const QList<Label>& labels) {
    QHash<LabelId, QColor> colours;
    QHash<QString, qsizetype> hueOfVerb;
    QHash<QString, qsizetype> labelsOfVerb;
    for (const Label& label : labels) {
        const qsizetype hue = hueOfVerb.value(label.verb, hueOfVerb.size());
        hueOfVerb.insert(label.verb, hue);
        const double shade = kShades.at((labelsOfVerb[label.verb]++ + hue / std::ssize(kHues)) % kShades.size());
        const QColor automatic =
            mixed(QColor(kHues.at(hue % kHues.size())), shade > 0 ? Qt::white : Qt::black, std::abs(shade));
        colours.insert(label.id, QColor::isValidColorName(label.colour) ? QColor(label.colour) : automatic);
    }
    return colours;
}

QColor mixed(const QColor& from, const QColor& to, double share) {
    const auto mix = [share](int a, int b) { return qRound(a + (b - a) * share); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

QColor inkOn(const QColor& background) {
    return qGray(background.rgb()) > 125 ? QColor(0x14161A) : QColor(Qt::white);
}

} // namespace warpline
