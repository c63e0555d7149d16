#include "core/team/label_merge.h"

#include "core/annotation/apply_edit.h"
#include "core/annotation/label_name.h"
#include "core/team/counterparts.h"
#include "core/team/three_way.h"

namespace warpline {
namespace {

QSet<LabelId> labelsInUse(Project project, const Edit& edit) {
    applyEdit(project, edit);
    QSet<LabelId> used;
    for (const AnnotatedVideo& video : std::as_const(project.videos)) {
        for (const Annotation& annotation : video.tiers) {
            std::ranges::for_each(annotation.steps, [&](const Step& step) { used << step.label; });
            std::ranges::for_each(annotation.marks, [&](const Mark& mark) { used << mark.label; });
        }
    }
    return used;
}

template <class Record>
void replaceLabel(Edit& edit, LabelId from, LabelId to) {
    for (Change<Record>& change : std::get<QList<Change<Record>>>(edit.changes)) {
        if (change.after && change.after->label == from) {
            change.after->label = to;
        }
    }
}

Label mergedLabel(const Label* base, const Label& ours, const Label& theirs, bool& hasConflict) {
    // Two people who added the same label may have spelled it differently.
    const Label start = base != nullptr ? *base : Label{.name = theirs.name, .verb = theirs.verb, .noun = theirs.noun};
    FieldMerge merge(start, ours, theirs);
    merge.take(&Label::name, &Label::verb, &Label::noun, &Label::colour, &Label::key, &Label::inVocabulary,
               &Label::isEvent, &Label::attributes);
    hasConflict = merge.hasConflict;
    return merge.result;
}

} // namespace

void mergeLabels(const MergeSides& sides, Edit& edit, Report& report) {
    const auto base = byId(sides.base.labels);
    const auto ours = byId(sides.ours.labels);
    const auto theirs = byId(sides.theirs.labels);
    const QSet<LabelId> used = labelsInUse(sides.ours, edit);
    QHash<QString, LabelId> owners;
    for (const Label& label : sides.ours.labels) {
        const bool isDeleted = !theirs.contains(label.id) && base.contains(label.id) && *base[label.id] == label &&
                               !used.contains(label.id);
        isDeleted ? edit.remove(label) : void(owners.insert(labelKey(label.name), label.id));
    }
    for (const Label& label : sides.ours.labels) {
        const Label& other = *theirs.value(label.id, base.value(label.id, &label));
        bool hasConflict = false;
        Label merged = mergedLabel(base.value(label.id), label, other, hasConflict);
        if (merged != label && owners.value(labelKey(merged.name), label.id) != label.id) {
            merged = label;
            hasConflict = true;
        }
        if (merged != label) {
            owners.remove(labelKey(label.name));
            owners.insert(labelKey(merged.name), label.id);
            edit.replace(label, merged);
        }
        if (hasConflict) {
            report.warn(
                label.name,
                Text::tr("was changed in both copies, and stays as it is here. %1 has it as \"%2\".")
                    .arg(sides.annotator, QStringList{other.name, other.key, other.colour}.join(u' ').simplified()));
        }
    }
    std::int64_t position = sides.ours.labels.isEmpty() ? 0 : sides.ours.labels.last().position + 1;
    for (Label label : sides.theirs.labels) {
        if (ours.contains(label.id) || (base.contains(label.id) && !used.contains(label.id))) {
            continue;
        }
        if (const LabelId owner = owners.value(labelKey(label.name))) {
            replaceLabel<Step>(edit, label.id, owner);
            replaceLabel<Mark>(edit, label.id, owner);
        } else {
            label.position = position++;
            edit.add(label);
        }
    }
}

} // namespace warpline
