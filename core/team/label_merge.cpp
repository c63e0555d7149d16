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

/// One of our labels, and what becomes of it.
struct LabelMerge {
    Label ours;
    Label theirs;
    Label merged;
    bool hasConflict = false;
};

LabelMerge mergedLabel(const Label* base, const Label& ours, const Label& theirs) {
    // Two people who added the same label may have spelled it differently.
    const Label start = base != nullptr ? *base : Label{.name = theirs.name, .verb = theirs.verb, .noun = theirs.noun};
    FieldMerge merge(start, ours, theirs);
    merge.take(&Label::name, &Label::verb, &Label::noun, &Label::colour, &Label::key, &Label::inVocabulary,
               &Label::isEvent, &Label::attributes);
    return {ours, theirs, merge.result, merge.hasConflict};
}

/// Takes back each renaming that would leave two labels with one name. The old name may then clash in its turn.
void keepNamesDistinct(QList<LabelMerge>& labels) {
    for (bool hasChanged = true; std::exchange(hasChanged, false);) {
        QHash<QString, int> bearers;
        for (const LabelMerge& each : std::as_const(labels)) {
            ++bearers[labelKey(each.merged.name)];
        }
        for (LabelMerge& each : labels) {
            if (const QString key = labelKey(each.merged.name); bearers[key] > 1 && key != labelKey(each.ours.name)) {
                each.merged = each.ours;
                each.hasConflict = true;
                hasChanged = true;
            }
        }
    }
}

} // namespace

void mergeLabels(const MergeSides& sides, Edit& edit, Report& report) {
    const auto base = byId(sides.base.labels);
    const auto ours = byId(sides.ours.labels);
    const auto theirs = byId(sides.theirs.labels);
    const QSet<LabelId> used = labelsInUse(sides.ours, edit);
    QList<LabelMerge> staying;
    for (const Label& label : sides.ours.labels) {
        const Label* was = base.value(label.id);
        if (!theirs.contains(label.id) && was != nullptr && *was == label && !used.contains(label.id)) {
            edit.remove(label);
        } else {
            staying << mergedLabel(was, label, *theirs.value(label.id, base.value(label.id, &label)));
        }
    }
    keepNamesDistinct(staying);

    QHash<QString, LabelId> owners;
    for (const auto& [own, other, merged, hasConflict] : std::as_const(staying)) {
        edit.replace(own, merged);
        owners.insert(labelKey(merged.name), merged.id);
        if (hasConflict) {
            report.warn(own.name, Text::tr("was changed in both copies, and stays as it is here. %1 has it as \"%2\".")
                                      .arg(sides.annotator,
                                           QStringList{other.name, other.key, other.colour}.join(u' ').simplified()));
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
