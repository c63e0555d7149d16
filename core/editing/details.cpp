#include "core/editing/details.h"

#include "core/formats/boris.h"

namespace warpline {

QList<Detail> detailsAt(const Project& project, const ShownTier& shown, std::optional<StepIndex> step, Frame frame) {
    constexpr Seconds kNear{0.5};
    const QHash<LabelId, Label> labels = project.labelsById();
    QList<Detail> details;
    const auto add = [&](const auto& record, const QString& ownerName, QStringList names) {
        names << record.attributes.keys();
        names.removeDuplicates();
        for (const QString& name : std::as_const(names)) {
            if (!name.startsWith(u'_')) {
                details.append({record.id, ownerName, name, record.attributes[name].toVariant().toString()});
            }
        }
    };
    const QStringList usual{boris::kModifiers, boris::kComment};
    if (step) {
        add(shown.step(*step), Text::tr("Segment \"%1\"").arg(labels[shown.step(*step).label].name), usual);
    }
    for (const Mark& mark : shown.annotation.marks) {
        if (mark.kind == MarkKind::Event && std::abs(mark.start - frame) <= shown.video.framesIn(kNear)) {
            add(mark,
                Text::tr("Event \"%1\" at frame %2").arg(labels[mark.label].name, QString::number(mark.start.value())),
                usual);
        }
    }
    add(shown.annotation.tier, Text::tr("Tier \"%1\"").arg(shown.annotation.tier.name), {boris::kSubject});
    QStringList variables;
    std::ranges::for_each(project.videos,
                          [&](const AnnotatedVideo& each) { variables << each.video.attributes.keys(); });
    add(shown.video, Text::tr("This video"), variables);
    return details;
}

Edit changeDetail(const ShownTier& shown, const Detail& detail) {
    Edit edit(Text::tr("Edit details"));
    const auto change = [&](const auto& record) {
        if (detail.owner == decltype(detail.owner)(record.id)) {
            auto changed = record;
            changed.attributes.insert(detail.name,
                                      detail.value.isEmpty() ? QJsonValue(QJsonValue::Undefined) : detail.value);
            edit.replace(record, changed);
        }
    };
    std::ranges::for_each(shown.annotation.steps, change);
    std::ranges::for_each(shown.annotation.marks, change);
    change(shown.annotation.tier);
    change(shown.video);
    return edit;
}

} // namespace warpline
