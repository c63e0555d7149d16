#include "core/editing/project_edits.h"

#include "core/annotation/label_book.h"
#include "core/annotation/label_name.h"
#include "core/common/failure.h"
#include "core/formats/boris.h"

#include <algorithm>

namespace warpline {
namespace {

/// Points every use of `from` at `to`.
void moveUses(Edit& edit, const Project& project, LabelId from, LabelId to) {
    const auto move = [&](const auto& records) {
        for (const auto& record : records) {
            if (record.label == from) {
                auto moved = record;
                moved.label = to;
                edit.replace(record, moved);
            }
        }
    };
    for (const AnnotatedVideo& video : project.videos) {
        for (const Annotation& annotation : video.tiers) {
            move(annotation.steps);
            move(annotation.marks);
            // Merging labels vouches for no transcript.
            if (annotation.isSuggested()) {
                QList<Step> steps = annotation.steps;
                std::ranges::for_each(steps, [=](Step& step) { step.label = step.label == from ? to : step.label; });
                Tier tier = annotation.tier;
                tier.suggestedFingerprint = fingerprintOfSteps(steps);
                edit.replace(annotation.tier, tier);
            }
        }
    }
}

void requireFreeTierName(const AnnotatedVideo& video, const QString& name, TierId own = {}) {
    const Annotation* other = video.tier(name);
    if (name.isEmpty() || (other != nullptr && other->tier.id != own)) {
        throw Failure(Text::tr("A tier needs a name that no other tier of this video has."));
    }
}

} // namespace

void removeWithContent(Edit& edit, const Annotation& annotation) {
    std::ranges::for_each(annotation.steps, [&](const Step& step) { edit.remove(step); });
    std::ranges::for_each(annotation.marks, [&](const Mark& mark) { edit.remove(mark); });
    edit.remove(annotation.tier);
}

Edit addLabel(const Project& project, const QString& name) {
    requireLabelName(name);
    LabelBook book(project.labels);
    book.findOrMake(name.simplified());
    Edit edit(Text::tr("Add label"));
    book.addChangesTo(edit);
    return edit;
}

Edit changeLabel(const Project& project, const Label& changed) {
    requireLabelName(changed.name);
    const Label old = project.labelsById().value(changed.id);
    const LabelBook book(project.labels);
    if (const Label* other = book.find(changed.name); other != nullptr && other->id != changed.id) {
        Edit edit(Text::tr("Merge labels"));
        moveUses(edit, project, old.id, other->id);
        edit.remove(old);
        return edit;
    }

    Label label = changed;
    label.name = label.name.simplified();
    label.key = label.key == old.key ? old.key : label.key.trimmed().toLower();
    // Words that were guessed follow the name. Words that a person gave stay.
    const auto [oldVerb, oldNoun] = guessVerbAndNoun(old.name);
    const bool wereGuessed = label.name != old.name && label.verb == oldVerb && label.noun == oldNoun;
    const VerbAndNoun words =
        wereGuessed ? guessVerbAndNoun(label.name) : VerbAndNoun{labelKey(label.verb), labelKey(label.noun)};
    label.verb = words.verb;
    label.noun = words.noun;

    Edit edit(label.name == old.name ? Text::tr("Edit label") : Text::tr("Rename label"));
    edit.replace(old, label);
    for (const Label& other : project.labels) {
        if (other.id != label.id && !label.key.isEmpty() && other.key == label.key) {
            Label keyless = other;
            keyless.key.clear();
            edit.replace(other, keyless);
        }
    }
    return edit;
}

Edit removeLabel(const Project& project, LabelId id) {
    Edit edit(Text::tr("Delete label"));
    moveUses(edit, project, id, {});
    if (!edit.isEmpty()) {
        throw Failure(Text::tr("This label is in use. Merge it into another instead."));
    }
    edit.remove(project.labelsById().value(id));
    return edit;
}

QHash<QString, LabelId> labelKeys(const QList<Label>& labels) {
    QHash<QString, LabelId> keys;
    for (const Label& label : labels) {
        if (!label.key.isEmpty() && !keys.contains(label.key.toLower())) {
            keys.insert(label.key.toLower(), label.id);
        }
    }
    // By position, so that giving one label a key does not shift the others' digits.
    for (const Label& label : labels) {
        const QString digit = QString::number(label.position + 1);
        if (label.key.isEmpty() && digit.size() == 1 && !keys.contains(digit)) {
            keys.insert(digit, label.id);
        }
    }
    return keys;
}

Edit changeMark(const Mark& mark, const QString& text) {
    const bool isRemoved = text.trimmed().isEmpty();
    Mark changed = mark;
    changed.text = text;
    Edit edit(isRemoved ? Text::tr("Remove mark") : Text::tr("Edit note"));
    if (isRemoved) {
        edit.remove(mark);
    } else {
        edit.replace(mark, changed);
    }
    return edit;
}

Edit addTier(const AnnotatedVideo& video, const QString& name) {
    requireFreeTierName(video, name.simplified());
    Edit edit(Text::tr("Add tier"));
    edit.add(video.newTier(name.simplified()).tier);
    return edit;
}

Edit renameTier(const AnnotatedVideo& video, TierId tier, const QString& name) {
    requireFreeTierName(video, name.simplified(), tier);
    Edit edit(Text::tr("Rename tier"));
    for (const Annotation& annotation : video.tiers) {
        Tier renamed = annotation.tier;
        if (renamed.id == tier) {
            renamed.name = name.simplified();
            renamed.attributes.remove(boris::kSubject); // so that the new name is the subject's in BORIS
        }
        edit.replace(annotation.tier, renamed);
    }
    return edit;
}

Edit removeTier(const AnnotatedVideo& video, TierId tier) {
    if (video.tiers.size() < 2) {
        throw Failure(Text::tr("A video keeps at least one tier."));
    }
    Edit edit(Text::tr("Delete tier"));
    for (const Annotation& annotation : video.tiers) {
        if (annotation.tier.id == tier) {
            removeWithContent(edit, annotation);
        }
    }
    return edit;
}

Edit setRegion(const AnnotatedVideo& video, TierId tier, QRectF region) {
    if (video.video.hasFeatures()) {
        throw Failure(Text::tr("This video is aligned by its own features, so a region would change nothing."));
    }
    // Thousandths read back from the project file exactly as they were.
    const auto rounded = [](double share) { return std::round(share * 1000) / 1000; };
    region = {rounded(region.x()), rounded(region.y()), rounded(region.width()), rounded(region.height())};
    Edit edit(region.isEmpty() ? Text::tr("Use the whole picture") : Text::tr("Draw region"));
    const auto apply = [&](const auto& record) {
        auto changed = record;
        changed.region = region;
        edit.replace(record, changed);
    };
    if (!tier) {
        apply(video.video);
    }
    for (const Annotation& annotation : video.tiers) {
        if (annotation.tier.id == tier || (!tier && region.isEmpty())) {
            apply(annotation.tier);
        }
    }
    return edit;
}

Edit removeVideo(const AnnotatedVideo& video) {
    Edit edit(Text::tr("Remove video"));
    std::ranges::for_each(video.tiers, [&](const Annotation& annotation) { removeWithContent(edit, annotation); });
    edit.remove(video.video);
    return edit;
}

} // namespace warpline
