#include "core/annotation/project.h"

#include "core/common/failure.h"
#include "core/common/files.h"

#include <algorithm>

namespace warpline {

QString fingerprintOfSteps(const QList<Step>& steps) {
    QByteArray bytes;
    for (const Step& step : steps) {
        bytes += step.id.uuid().toRfc4122() + step.label.uuid().toRfc4122() + (step.optional ? '?' : '.');
    }
    return fingerprintOf(bytes);
}

bool Annotation::isSuggested() const {
    return !tier.suggestedFingerprint.isEmpty() && std::ranges::none_of(steps, &Step::hasPins) &&
           tier.suggestedFingerprint == fingerprintOfSteps(steps);
}

const Annotation* AnnotatedVideo::tier(const QString& name) const {
    const auto found = std::ranges::find_if(tiers, [&](const Annotation& annotation) {
        return name.isEmpty() || annotation.tier.name.compare(name, Qt::CaseInsensitive) == 0;
    });
    return found == tiers.end() ? nullptr : &*found;
}

Annotation AnnotatedVideo::newTier(const QString& name) const {
    const std::int64_t position = tiers.isEmpty() ? 0 : tiers.last().tier.position + 1;
    return {{TierId::create(), video.id, position, name.isEmpty() ? kUsualTierName : name}};
}

const AnnotatedVideo* Project::find(VideoId id) const {
    const auto found = std::ranges::find(videos, id, [](const AnnotatedVideo& each) { return each.video.id; });
    return found == videos.end() ? nullptr : &*found;
}

const AnnotatedVideo* Project::videoOf(TierId id) const {
    const Annotation* annotation = find(id);
    return annotation == nullptr ? nullptr : find(annotation->tier.video);
}

const Annotation* Project::find(TierId id) const {
    for (const AnnotatedVideo& video : videos) {
        for (const Annotation& annotation : video.tiers) {
            if (annotation.tier.id == id) {
                return &annotation;
            }
        }
    }
    return nullptr;
}

QHash<LabelId, Label> Project::labelsById() const {
    QHash<LabelId, Label> byId;
    for (const Label& label : labels) {
        byId.insert(label.id, label);
    }
    return byId;
}

QStringList Project::tierNames() const {
    QStringList names;
    for (const AnnotatedVideo& video : videos) {
        for (const Annotation& annotation : video.tiers) {
            names << annotation.tier.name;
        }
    }
    names.removeDuplicates();
    return names;
}

void Project::requireSighted() const {
    if (isBlind) {
        throw Failure(path, Text::tr("is a blind copy, which shows neither suggestions nor other people's work."));
    }
}

void Project::requireTier(const QString& name) const {
    if (const QStringList names = tierNames(); !name.isEmpty() && !names.contains(name, Qt::CaseInsensitive)) {
        throw Failure(path, Text::tr("has no tier \"%1\". Its tiers are: %2.").arg(name, names.join(u", "_s)));
    }
}

} // namespace warpline
