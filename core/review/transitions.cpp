#include "core/review/transitions.h"

#include "core/common/text.h"

namespace warpline {

QString describe(const QueueEntry& entry, const QHash<LabelId, Label>& labels) {
    return u"%1 → %2"_s.arg(entry.from ? labels.value(entry.from).name : Text::tr("start of video"),
                            entry.to ? labels.value(entry.to).name : Text::tr("end of video"));
}

QList<QueueEntry> openTransitions(const Video& video, const Annotation& annotation) {
    QList<QueueEntry> entries;
    const Step* before = nullptr;
    double doubt = 0; // gathered over any steps that were left out
    const auto lengthOf = [&](const Step* step) {
        return video.timeOf(
            step != nullptr ? static_cast<double>(annotation.alignment.steps.value(step->id).frames.size()) : 0);
    };
    const auto add = [&](qsizetype index, const Step* after) {
        if ((before != nullptr && !before->end) || (after != nullptr && !after->start)) {
            entries.append({video.id, annotation.tier.id, StepIndex(index), video.timeOf(doubt),
                            before != nullptr ? before->label : LabelId(), after != nullptr ? after->label : LabelId(),
                            lengthOf(before) + lengthOf(after)});
        }
    };
    if (!annotation.tier.complete || annotation.alignment.steps.isEmpty()) {
        return {};
    }
    for (qsizetype index = 0; index < annotation.steps.size(); ++index) {
        const Step& step = annotation.steps[index];
        const Suggestion suggestion = annotation.alignment.steps.value(step.id, {video.allFrames()});
        doubt += index == 0 ? suggestion.doubtBefore : 0;
        if (!suggestion.frames.empty() || step.hasPins() || !step.optional) {
            add(index, &step);
            before = &step;
            doubt = 0;
        }
        doubt += suggestion.doubtAfter;
    }
    add(annotation.steps.size(), nullptr);
    return entries;
}

QList<std::pair<LabelId, LabelId>> settledTransitions(const Annotation& annotation) {
    QList<std::pair<LabelId, LabelId>> settled;
    const QList<Step>& steps = annotation.steps;
    for (qsizetype into = 0; into <= steps.size() && !steps.isEmpty() && annotation.tier.complete; ++into) {
        if ((into == 0 || steps[into - 1].end) && (into == steps.size() || steps[into].start)) {
            settled.emplace_back(into > 0 ? steps[into - 1].label : LabelId(),
                                 into < steps.size() ? steps[into].label : LabelId());
        }
    }
    return settled;
}

} // namespace warpline
