#include "core/annotation/constraints.h"

namespace warpline {

Constraints::Constraints(const QList<Step>& transcript) {
    using enum alignment::PinEdge;
    steps.reserve(transcript.size());
    for (const Step& step : transcript) {
        const auto pin = [&](alignment::PinEdge edge, const std::optional<Frame>& frame) {
            if (frame) {
                pins.push_back({StepIndex(std::ssize(steps)), edge, *frame});
            }
        };
        pin(Start, step.start);
        pin(Inside, step.firstInside);
        pin(Inside, step.lastInside);
        pin(End, step.end);
        steps.push_back({{}, step.optional});
    }
}

} // namespace warpline
