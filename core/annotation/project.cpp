#include "core/annotation/project.h"

#include "core/common/failure.h"

#include <algorithm>

namespace warpline {

const Annotation* AnnotatedVideo::tier(const QString& name) const {
    const auto found = std::ranges::find_if(tiers, [&](const Annotation& annotation) {
        return name.isEmpty() || annotation.tier.name.compare(name, Qt::CaseInsensitive) == 0;
    });
    return found == tiers.end() ? nullptr : &*found;
}

QHash<LabelId, Label> Project::labelsById() const {
    QHash<LabelId, Label> byId;
    for (const Label& label : labels) {
        byId.insert(label.id, label);
    }
    return byId;
}

void Project::requireTier(const QString& name) const {
    QStringList names;
    for (const AnnotatedVideo& video : videos) {
        for (const Annotation& annotation : video.tiers) {
            names << annotation.tier.name;
        }
    }
    if (!name.isEmpty() && !names.contains(name, Qt::CaseInsensitive)) {
        names.removeDuplicates();
        throw Failure(path, Text::tr("has no tier \"%1\". Its tiers are: %2.").arg(name, names.join(u", "_s)));
    }
}

QString defaultTierName() {
    // Not translated: it pairs tiers across projects and appears in exports.
    return u"actions"_s;
}

} // namespace warpline
