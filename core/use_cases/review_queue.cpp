#include "core/use_cases/review_queue.h"

#include "core/common/text.h"

#include <algorithm>

namespace warpline {

QString describe(const QueueEntry& entry, const QHash<LabelId, Label>& labels) {
    return u"%1 → %2"_s.arg(entry.from ? labels.value(entry.from).name : Text::tr("start of video"),
                            entry.to ? labels.value(entry.to).name : Text::tr("end of video"));
}

QList<QueueEntry> openTransitions(const Video& video, const Annotation& annotation) {
    QList<QueueEntry> entries;
    const Step* before = nullptr;
    double doubt = 0; // gathered over any steps that were left out
    const auto add = [&](qsizetype index, const Step* after) {
        if ((before != nullptr && !before->end) || (after != nullptr && !after->start)) {
            entries.append({video.id, annotation.tier.id, StepIndex(index), video.timeOf(doubt),
                            before != nullptr ? before->label : LabelId(),
                            after != nullptr ? after->label : LabelId()});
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

QList<QueueEntry> byDoubt(QList<QueueEntry> entries, qsizetype limit) {
    const auto kept = entries.begin() + std::min(limit, entries.size());
    std::ranges::partial_sort(entries, kept, std::greater(), &QueueEntry::doubt);
    entries.erase(kept, entries.end());
    return entries;
}

QList<QueueEntry> openTransitions(const Project& project, const QString& tier) {
    QList<QueueEntry> entries;
    for (const AnnotatedVideo& each : project.videos) {
        if (const Annotation* annotation = each.tier(tier)) {
            entries << openTransitions(each.video, *annotation);
        }
    }
    return entries;
}

} // namespace warpline
