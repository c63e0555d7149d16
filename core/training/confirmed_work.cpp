#include "core/training/confirmed_work.h"

#include <algorithm>

namespace warpline {
namespace {

constexpr int kTicksBesideAPin = 3;

QList<Judged> confirmedWork(const ShownTier& shown, std::int64_t reach) {
    QList<Judged> work;
    const auto addGap = [&](std::optional<Frame> start, std::optional<Frame> end) {
        if (start && end && *start < *end) {
            work << Judged{{*start, *end}};
        }
    };
    std::optional<Frame> gapStart = Frame(0);
    for (StepIndex index; index < shown.end(); ++index) {
        const Step& step = shown.step(index);
        const FrameRange frames = shown.frames(index);
        addGap(std::exchange(gapStart, step.end), step.start);
        if (step.hasPins()) {
            const Frame first = step.firstInside.value_or(std::max(frames.start, frames.end - reach));
            const Frame end = step.lastInside ? *step.lastInside + 1 : std::min(frames.end, frames.start + reach);
            work.append({{step.start.value_or(first), step.end.value_or(end)}, index, step.label});
        }
    }
    addGap(gapStart, shown.video.end());
    return work;
}

} // namespace

void examineWork(const Ensemble& ensemble, const FeatureLoader& loader, const ShownTier& shown,
                 const std::function<void(const Judged&)>& visit) {
    const alignment::Transcript unpinned{ensemble.model.transcriptOf(shown.annotation.steps, shown.video).steps};
    const std::vector<FrameRange> placed =
        ensemble.placerOf(loader, shown.annotation.tier.id).place(unpinned, shown.video.allFrames()).steps;
    for (Judged run : confirmedWork(shown, 1 + shown.video.framesIn(kTicksBesideAPin * ensemble.model.tick))) {
        for (const Frame end = run.frames.end; run.frames.start < end; run.frames.start = run.frames.end) {
            const auto next = std::ranges::upper_bound(placed, run.frames.start, {}, &FrameRange::end);
            const bool isInStep = next != placed.end() && next->contains(run.frames.start);
            const Frame nextStart = next != placed.end() ? next->start : end;
            run.frames.end = std::min(isInStep ? next->end : nextStart, end);
            run.guess = isInStep ? shown.step(StepIndex(next - placed.begin())).label : LabelId();
            visit(run);
        }
    }
}

} // namespace warpline
