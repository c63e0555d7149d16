#include "core/annotation/constraints.h"

#include <cmath>

namespace warpline {
namespace {

// A key is pressed a moment after an action is seen to start, or a moment before if it is expected.
constexpr Seconds kLatestPress{1.0};
constexpr Seconds kEarliestPress{0.3};

} // namespace

alignment::Transcript constraintsOf(std::span<const Step> steps, const Video& video) {
    using enum alignment::PinEdge;
    alignment::Transcript transcript;
    transcript.steps.reserve(steps.size());
    for (const Step& step : steps) {
        const StepIndex index(std::ssize(transcript.steps));
        const auto pin = [&](alignment::PinEdge edge, const std::optional<Frame>& frame) {
            if (frame) {
                transcript.pins.push_back({index, edge, *frame});
            }
        };
        pin(Start, step.start);
        pin(Inside, step.firstInside);
        pin(Inside, step.lastInside);
        pin(End, step.end);
        if (step.hint && !step.hasPins()) {
            transcript.hints.push_back(
                {index, {*step.hint - video.framesIn(kLatestPress), *step.hint + video.framesIn(kEarliestPress) + 1}});
        }
        transcript.steps.push_back({{}, step.optional});
    }
    return transcript;
}

bool isPossible(std::span<const Step> steps, const Video& video) {
    return alignment::boundaryBounds(constraintsOf(steps, video), video.allFrames()).has_value();
}

} // namespace warpline
