#include "core/editing/draft.h"

#include "core/annotation/constraints.h"
#include "core/annotation/step_changes.h"

#include <algorithm>

namespace warpline {
namespace {

struct StatedPin {
    qsizetype step = -1; ///< -1 and the step count stand for the video's ends.
    alignment::PinEdge edge = alignment::PinEdge::End;
    Frame frame;

    /// The first frame that it leaves to later steps, and the last boundary that it leaves to earlier ones.
    Frame takesUpTo() const { return edge == alignment::PinEdge::End ? frame : frame + 1; }
    Frame takesFrom() const { return edge == alignment::PinEdge::End ? frame - 1 : frame; }
};

bool clashWithinStep(const StatedPin& earlier, const StatedPin& later) {
    return later.takesFrom() < earlier.takesFrom();
}

bool isNew(const StatedPin& pin, const QList<Step>& steps, const ShownTier& shown) {
    const std::optional<StepIndex> before = shown.indexOf(steps[pin.step].id);
    if (!before) {
        return true;
    }
    const Step& old = shown.step(*before);
    if (pin.edge == alignment::PinEdge::Inside) {
        return old.firstInside != pin.frame && old.lastInside != pin.frame;
    }
    return (pin.edge == alignment::PinEdge::Start ? old.start : old.end) != pin.frame;
}

} // namespace

void coverFrame(Step& step, Frame frame) {
    step.firstInside = std::min(step.firstInside.value_or(frame), frame);
    step.lastInside = std::max(step.lastInside.value_or(frame), frame);
}

void Draft::dropBetween(std::optional<StepIndex> before, std::optional<StepIndex> after) {
    const StepIndex first = before ? *before + 1 : StepIndex(0);
    steps.remove(first.value(), after.value_or(shown_.end()) - first);
}

void Draft::addTo(Edit& edit) const {
    if (steps.size() > kMostSteps) {
        throw Failure(Text::tr("A transcript can have at most %1 steps.").arg(kMostSteps));
    }
    if (!isPossible(steps, shown_.video)) {
        explainImpossibility();
    }
    setSteps(edit, shown_.annotation, steps);
}

Edit Draft::finish(const QString& description) const {
    Edit edit(description);
    addTo(edit);
    return edit;
}

/// Finds the first two neighbouring pins that leave too little room, and blames the older.
void Draft::explainImpossibility() const {
    std::vector<StatedPin> pins{{}};
    for (const alignment::Pin& pin : constraintsOf(steps, shown_.video).pins) {
        pins.push_back({pin.step.value(), pin.edge, pin.frame});
    }
    pins.push_back({steps.size(), alignment::PinEdge::Start, shown_.video.end()});
    const auto clash = std::ranges::adjacent_find(pins, [this](const StatedPin& earlier, const StatedPin& later) {
        if (earlier.step == later.step) {
            return clashWithinStep(earlier, later);
        }
        const auto needed = std::count_if(steps.begin() + earlier.step + 1, steps.begin() + later.step,
                                          [](const Step& step) { return !step.optional; });
        return earlier.takesUpTo() + needed > later.takesFrom();
    });

    const auto isOld = [this](const StatedPin& pin) {
        return pin.step >= 0 && pin.step < steps.size() && !isNew(pin, steps, shown_);
    };
    const auto isReal = [this](const StatedPin& pin) { return pin.step >= 0 && pin.step < steps.size(); };
    if (clash == pins.end() || (!isOld(clash[0]) && !isOld(clash[1]) && !(isReal(clash[0]) && isReal(clash[1])))) {
        throw Failure(Text::tr("That leaves too few frames in the video for the steps around it."));
    }
    const StatedPin& other = isOld(clash[1]) && !isOld(clash[0]) ? clash[1] : clash[0];
    const auto label = std::ranges::find(labels_, steps[other.step].label, &Label::id);
    const std::array reasons{Text::tr("That contradicts a pin: step %1, \"%2\", starts at frame %3."),
                             Text::tr("That contradicts a pin: step %1, \"%2\", ends at frame %3."),
                             Text::tr("That contradicts a pin: step %1, \"%2\", covers frame %3.")};
    const QString reason = reasons.at(static_cast<std::size_t>(other.edge))
                               .arg(QString::number(other.step), label == labels_.end() ? QString() : label->name,
                                    QString::number(other.frame.value()));
    throw Contradiction(reason, steps[other.step].id, other.frame);
}

} // namespace warpline
