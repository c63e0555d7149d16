#include "models/alignment/boundary_bounds.h"

#include "models/alignment/units.h"

#include <algorithm>

namespace warpline::alignment {
namespace {

std::int64_t leastFrames(std::size_t unit, const std::vector<bool>& skippable) {
    return isGap(unit) || skippable[stepOfUnit(unit)] ? 0 : 1;
}

void raiseEarliest(std::span<Bound> bounds, const std::vector<bool>& skippable) {
    for (std::size_t unit = 0; unit + 1 < bounds.size(); ++unit) {
        Frame& next = bounds[unit + 1].earliest;
        next = std::max(next, bounds[unit].earliest + leastFrames(unit, skippable));
    }
}

void lowerLatest(std::span<Bound> bounds, const std::vector<bool>& skippable) {
    for (std::size_t unit = bounds.size() - 1; unit-- > 0;) {
        bounds[unit].latest = std::min(bounds[unit].latest, bounds[unit + 1].latest - leastFrames(unit, skippable));
    }
}

/// The bounds that the pins and the video's ends state directly.
std::vector<Bound> statedBounds(const Transcript& transcript, FrameRange frames) {
    std::vector<Bound> bounds(unitCount(transcript.steps.size()) + 1, {frames.start, frames.end});
    bounds.front().latest = frames.start;
    bounds.back().earliest = frames.end;
    const auto narrow = [&](std::size_t unit, Frame earliest, Frame latest) {
        bounds.at(unit) = {std::max(bounds.at(unit).earliest, earliest), std::min(bounds.at(unit).latest, latest)};
    };
    for (const Pin& pin : transcript.pins) {
        const std::size_t unit = unitOfStep(pin.step.value());
        if (pin.edge == PinEdge::Inside) {
            narrow(unit, frames.start, pin.frame);
            narrow(unit + 1, pin.frame + 1, frames.end);
        } else {
            narrow(pin.edge == PinEdge::Start ? unit : unit + 1, pin.frame, pin.frame);
        }
    }
    return bounds;
}

} // namespace

std::vector<bool> skippableSteps(const Transcript& transcript) {
    const std::vector<Step>& steps = transcript.steps;
    std::vector<bool> skippable(steps.size());
    for (std::size_t step = 0; step < steps.size(); ++step) {
        skippable[step] = steps[step].optional;
    }
    for (const Pin& pin : transcript.pins) {
        skippable.at(pin.step.value()) = false;
    }
    return skippable;
}

std::optional<std::vector<Bound>> boundaryBounds(const Transcript& transcript, FrameRange frames) {
    const std::vector<bool> skippable = skippableSteps(transcript);
    std::vector<Bound> bounds = statedBounds(transcript, frames);
    raiseEarliest(bounds, skippable);
    lowerLatest(bounds, skippable);
    if (std::ranges::any_of(bounds, [](const Bound& bound) { return bound.latest < bound.earliest; })) {
        return std::nullopt;
    }
    return bounds;
}

// A bound that moves only within its own range keeps all the others possible.
void narrowToHints(const Transcript& transcript, std::span<Bound> bounds) {
    const std::vector<bool> skippable = skippableSteps(transcript);
    for (const auto& [step, frames] : transcript.hints) {
        Bound& end = bounds[unitOfStep(step.value()) + 1];
        end.earliest = frames.end <= end.latest ? std::max(end.earliest, frames.end) : end.earliest;
    }
    raiseEarliest(bounds, skippable);
    for (const auto& [step, frames] : transcript.hints) {
        Bound& start = bounds[unitOfStep(step.value())];
        start.latest = frames.end > start.earliest ? std::min(start.latest, frames.end - 1) : start.latest;
    }
    lowerLatest(bounds, skippable);
}

std::vector<Frame> settle(const Transcript& transcript, std::span<const Bound> bounds,
                          std::vector<std::optional<Frame>> wanted) {
    const std::vector<bool> skippable = skippableSteps(transcript);
    const Frame end = bounds.back().latest;
    const std::vector<Bound> stated = statedBounds(transcript, {bounds.front().earliest, end});
    const std::size_t units = unitCount(transcript.steps.size());
    wanted.resize(units + 1);
    for (const auto& [step, frames] : transcript.hints) {
        std::optional<Frame>& start = wanted[unitOfStep(step.value())];
        start = start.value_or(frames.start + frames.size() / 2);
    }

    std::vector<Frame> starts{bounds.front().earliest};
    std::size_t anchor = 0; // the next boundary that a wish or a pin holds back, or the end
    for (std::size_t unit = 0; unit < units; ++unit) {
        while (anchor <= unit || (anchor < units && stated[anchor].latest == end && !wanted[anchor])) {
            ++anchor;
        }
        const std::int64_t room = std::min(wanted[anchor].value_or(end), bounds[anchor].latest) - starts.back();
        const auto stepsToAnchor = static_cast<std::int64_t>(stepOfUnit(anchor) - stepOfUnit(unit));
        const Frame even = starts.back() + (isGap(unit) ? 0 : room / stepsToAnchor);
        const Frame next = std::max(wanted[unit + 1].value_or(even), starts.back() + leastFrames(unit, skippable));
        starts.push_back(std::clamp(next, bounds[unit + 1].earliest, bounds[unit + 1].latest));
    }
    return starts;
}

} // namespace warpline::alignment
