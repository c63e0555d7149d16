#include "models/alignment/boundary_bounds.h"

#include "models/alignment/units.h"

#include <algorithm>

namespace warpline::alignment {
namespace {

std::int64_t leastFrames(std::size_t unit, const std::vector<bool>& skippable) {
    return isGap(unit) || skippable[stepOfUnit(unit)] ? 0 : 1;
}

/// The bounds that the pins and the video's ends state directly.
std::vector<Bound> statedBounds(std::size_t steps, std::span<const Pin> pins, Frame end) {
    std::vector<Bound> bounds(unitCount(steps) + 1, {Frame(0), end});
    bounds.front().latest = Frame(0);
    bounds.back().earliest = end;
    const auto narrow = [&](std::size_t unit, Frame earliest, Frame latest) {
        bounds.at(unit) = {std::max(bounds.at(unit).earliest, earliest), std::min(bounds.at(unit).latest, latest)};
    };
    for (const Pin& pin : pins) {
        const std::size_t unit = unitOfStep(pin.step.value());
        if (pin.edge == PinEdge::Inside) {
            narrow(unit, Frame(0), pin.frame);
            narrow(unit + 1, pin.frame + 1, end);
        } else {
            narrow(pin.edge == PinEdge::Start ? unit : unit + 1, pin.frame, pin.frame);
        }
    }
    return bounds;
}

} // namespace

std::vector<bool> skippableSteps(std::span<const Step> steps, std::span<const Pin> pins) {
    std::vector<bool> skippable(steps.size());
    std::transform(steps.begin(), steps.end(), skippable.begin(), [](const Step& step) { return step.optional; });
    for (const Pin& pin : pins) {
        skippable.at(pin.step.value()) = false;
    }
    return skippable;
}

std::optional<std::vector<Bound>> boundaryBounds(std::span<const Step> steps, std::span<const Pin> pins, Frame end) {
    const std::vector<bool> skippable = skippableSteps(steps, pins);
    std::vector<Bound> bounds = statedBounds(steps.size(), pins, end);
    const std::size_t units = unitCount(steps.size());
    for (std::size_t unit = 0; unit < units; ++unit) {
        Frame& next = bounds[unit + 1].earliest;
        next = std::max(next, bounds[unit].earliest + leastFrames(unit, skippable));
    }
    for (std::size_t unit = units; unit-- > 0;) {
        bounds[unit].latest = std::min(bounds[unit].latest, bounds[unit + 1].latest - leastFrames(unit, skippable));
    }
    if (std::ranges::any_of(bounds, [](const Bound& bound) { return bound.latest < bound.earliest; })) {
        return std::nullopt;
    }
    return bounds;
}

std::vector<Frame> settle(std::span<const Step> steps, std::span<const Pin> pins, std::span<const Bound> bounds,
                          std::span<const std::optional<Frame>> wanted) {
    const std::vector<bool> skippable = skippableSteps(steps, pins);
    const Frame end = bounds.back().latest;
    const std::vector<Bound> stated = statedBounds(steps.size(), pins, end);
    const std::size_t units = unitCount(steps.size());
    const auto wish = [&](std::size_t unit) { return unit < wanted.size() ? wanted[unit] : std::nullopt; };

    std::vector<Frame> starts{Frame(0)};
    std::size_t anchor = 0; // the next boundary that a wish or a pin holds back, or the end
    for (std::size_t unit = 0; unit < units; ++unit) {
        while (anchor <= unit || (anchor < units && stated[anchor].latest == end && !wish(anchor))) {
            ++anchor;
        }
        const std::int64_t room = std::min(wish(anchor).value_or(end), bounds[anchor].latest) - starts.back();
        const auto stepsToAnchor = static_cast<std::int64_t>(stepOfUnit(anchor) - stepOfUnit(unit));
        const Frame even = starts.back() + (isGap(unit) ? 0 : room / stepsToAnchor);
        const Frame next = std::max(wish(unit + 1).value_or(even), starts.back() + leastFrames(unit, skippable));
        starts.push_back(std::clamp(next, bounds[unit + 1].earliest, bounds[unit + 1].latest));
    }
    return starts;
}

} // namespace warpline::alignment
