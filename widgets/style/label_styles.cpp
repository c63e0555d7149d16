#include "widgets/style/label_styles.h"

#include "core/annotation/label_name.h"
#include "core/editing/project_edits.h"
#include "widgets/style/theme.h"

#include <array>

namespace warpline {
namespace {

// From Paul Tol's schemes for colour-blind readers, ordered so that neighbours differ most.
constexpr std::array<QRgb, 11> kHues{0x77AADD, 0xEE8866, 0x44BB99, 0xEEDD88, 0xAA4499, 0x99DDFF,
                                     0xBBCC33, 0xFFAABB, 0x4477AA, 0xCC6677, 0x999933};

// Towards white, or black if negative.
constexpr std::array kShades{0.0, 0.28, -0.16, 0.14, -0.08, 0.4};

} // namespace

LabelStyles::LabelStyles(const QList<Label>& labels) {
    QHash<QString, qsizetype> hueOfVerb;
    QHash<QString, qsizetype> labelsOfVerb;
    for (const Label& label : labels) {
        const qsizetype hue = hueOfVerb.value(label.verb, hueOfVerb.size());
        hueOfVerb.insert(label.verb, hue);
        const double shade = kShades.at((labelsOfVerb[label.verb]++ + hue / std::ssize(kHues)) % kShades.size());
        const QColor automatic =
            mixed(QColor(kHues.at(hue % kHues.size())), shade > 0 ? Qt::white : Qt::black, std::abs(shade));
        styles_.insert(label.id,
                       {label.name, QColor::isValidColorName(label.colour) ? QColor(label.colour) : automatic});
        byKey_.insert(labelKey(label.name), label.id);
    }
    const QHash<QString, LabelId> keys = labelKeys(labels);
    for (const auto& [key, id] : keys.asKeyValueRange()) {
        styles_[id].key = key;
    }
}

QColor LabelStyles::colourOf(const QString& name) const {
    return styles_.value(byKey_.value(labelKey(name))).colour;
}

} // namespace warpline
