#include "widgets/style/label_styles.h"

#include "core/annotation/label_colours.h"
#include "core/annotation/label_name.h"
#include "core/editing/project_edits.h"

namespace warpline {

LabelStyles::LabelStyles(const QList<Label>& labels) {
    const QHash<LabelId, QColor> colours = labelColours(labels);
    for (const Label& label : labels) {
        styles_.insert(label.id, {label.name, colours[label.id]});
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
