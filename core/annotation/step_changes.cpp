#include "core/annotation/step_changes.h"

#include <algorithm>

namespace warpline {
namespace {

/// Numbers the steps [first, end) between their neighbours. Returns false if doubles have no room left there.
bool positionBetweenNeighbours(QList<Step>& steps, qsizetype first, qsizetype end) {
    const auto parts = static_cast<double>(end - first + 1);
    const double nextPosition = end < steps.size() ? steps[end].position : parts;
    const double low = first > 0 ? steps[first - 1].position : nextPosition - parts;
    const double spacing = ((end < steps.size() ? nextPosition : low + parts) - low) / parts;
    for (qsizetype index = first; index < end; ++index) {
        steps[index].position = low + spacing * static_cast<double>(index - first + 1);
    }
    return spacing > 1e-9;
}

} // namespace

void setSteps(Edit& edit, const Annotation& annotation, QList<Step> steps) {
    const QList<Step>& old = annotation.steps;
    const auto [head, tail] = commonEnds(old, steps, &Step::id);

    QHash<StepId, const Step*> between;
    for (qsizetype index = head; index < old.size() - tail; ++index) {
        between.insert(old[index].id, &old[index]);
    }
    QList<const Step*> before(steps.size());
    for (qsizetype index = 0; index < steps.size(); ++index) {
        const qsizetype fromEnd = steps.size() - index;
        const bool isOuter = index < head || fromEnd <= tail;
        before[index] = isOuter ? &old[index < head ? index : old.size() - fromEnd] : between.take(steps[index].id);
        steps[index].tier = annotation.tier.id;
        steps[index].position = before[index] != nullptr ? before[index]->position : 0;
    }
    if (!positionBetweenNeighbours(steps, head, steps.size() - tail)) {
        positionBetweenNeighbours(steps, 0, steps.size());
    }

    for (const Step* removed : between) {
        edit.remove(*removed);
    }
    for (qsizetype index = 0; index < steps.size(); ++index) {
        if (before[index] != nullptr) {
            edit.replace(*before[index], steps[index]);
        } else {
            edit.add(steps[index]);
        }
    }
    edit.expectedRevisions.insert(annotation.tier.id, annotation.revision);
}

} // namespace warpline
