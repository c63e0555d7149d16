#pragma once

#include "core/annotation/records.h"

#include <QColor>
#include <QHash>

namespace warpline {

struct LabelStyle {
    QString name;
    QColor colour = Qt::gray;
    QString key;
};

/// How each label is shown. Labels that share a verb share a hue, and differ in lightness.
class LabelStyles {
public:
    LabelStyles() = default;
    explicit LabelStyles(const QList<Label>& labels);

    const LabelStyle& operator[](LabelId id) const {
        static const LabelStyle unknown;
        const auto found = styles_.constFind(id);
        return found == styles_.constEnd() ? unknown : *found;
    }

    /// By any spelling. A label that the project does not have is grey.
    QColor colourOf(const QString& name) const;

private:
    QHash<LabelId, LabelStyle> styles_;
    QHash<QString, LabelId> byKey_;
};

} // namespace warpline
