#include "core/annotation/segments.h"

#include "core/annotation/constraints.h"
#include "models/alignment/units.h"

#include <algorithm>

namespace warpline {
namespace {

/// Where each unit would like to start: at its pin, or else at its suggestion.
std::vector<std::optional<Frame>> wantedStarts(const Annotation& annotation) {
    std::vector<std::optional<Frame>> wanted{Frame(0)};
    for (const Step& step : annotation.steps) {
        const auto suggestion = annotation.alignment.steps.constFind(step.id);
        const bool isSuggested = suggestion != annotation.alignment.steps.constEnd();
        // A step that was put in since the last alignment takes its room from the one before.
        if (!isSuggested && !step.hasPins() && wanted.size() > 1 && !annotation.steps[std::ssize(wanted) / 2 - 1].end) {
            wanted.back().reset();
        }
        wanted.push_back(step.start || !isSuggested ? step.start : suggestion->frames.start);
        wanted.push_back(step.end || !isSuggested ? step.end : suggestion->frames.end);
    }
    return wanted;
}

void forEachReviewed(const Annotation& annotation, Frame end, const auto& visit) {
    const auto offer = [&](const std::optional<Frame>& from, const std::optional<Frame>& to) {
        if (from && to) {
            visit(FrameRange{*from, *to});
        }
    };
    const bool gapsCount = annotation.tier.complete && !annotation.steps.isEmpty();
    std::optional<Frame> gapStart = Frame(0);
    for (const Step& step : annotation.steps) {
        offer(gapsCount ? gapStart : std::nullopt, step.start);
        offer(step.start, step.end);
        gapStart = step.end;
    }
    offer(gapsCount ? gapStart : std::nullopt, end);
}

} // namespace

bool isPlaced(const Annotation& annotation) {
    return std::ranges::all_of(annotation.steps, [&](const Step& step) {
        return step.isConfirmed() || annotation.alignment.steps.contains(step.id);
    });
}

QList<Segment> segmentsOf(const Annotation& annotation, const Video& video) {
    const alignment::Transcript transcript = constraintsOf(annotation.steps, video);
    const auto bounds = alignment::boundaryBounds(transcript, video.allFrames());
    if (!bounds) {
        return {};
    }
    const std::vector<Frame> starts = alignment::settle(transcript, *bounds, wantedStarts(annotation));
    QList<Segment> segments;
    segments.reserve(annotation.steps.size());
    for (const Step& step : annotation.steps) {
        const std::size_t unit = alignment::unitOfStep(segments.size());
        segments.append({StepIndex(segments.size()), {starts[unit], starts[unit + 1]}, step.label, step.isConfirmed()});
    }
    return segments;
}

std::int64_t reviewedFrames(const Annotation& annotation, Frame end) {
    std::int64_t frames = 0;
    forEachReviewed(annotation, end, [&](FrameRange range) { frames += range.size(); });
    return frames;
}

QList<FrameRange> unreviewedRanges(const Annotation& annotation, Frame end) {
    QList<FrameRange> ranges;
    Frame reached;
    const auto skipTo = [&](FrameRange reviewed) {
        if (reviewed.start > reached) {
            ranges.append({reached, reviewed.start});
        }
        reached = reviewed.end;
    };
    forEachReviewed(annotation, end, skipTo);
    skipTo({end, end});
    return ranges;
}

std::optional<StepIndex> ShownTier::indexOf(StepId id) const {
    const StepIndex index(std::ranges::find(annotation.steps, id, &Step::id) - annotation.steps.begin());
    return index < end() ? std::optional(index) : std::nullopt;
}

StepIndex ShownTier::stepFrom(Frame frame) const {
    const auto isOver = [frame](const Segment& segment) { return segment.frames.end <= frame; };
    return StepIndex(std::ranges::partition_point(segments, isOver) - segments.begin());
}

std::optional<StepIndex> ShownTier::stepAt(Frame frame) const {
    const StepIndex index = stepFrom(frame);
    return index < end() && frames(index).contains(frame) ? std::optional(index) : std::nullopt;
}

std::optional<StepIndex> ShownTier::shownBefore(StepIndex index) const {
    for (StepIndex before = index - 1; before >= StepIndex(0); before = before - 1) {
        if (!frames(before).empty()) {
            return before;
        }
    }
    return std::nullopt;
}

std::optional<StepIndex> ShownTier::shownFrom(StepIndex index) const {
    for (; index < end(); ++index) {
        if (!frames(index).empty()) {
            return index;
        }
    }
    return std::nullopt;
}

} // namespace warpline
