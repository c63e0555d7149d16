#include "models/metrics/segmentation.h"

#include "models/common/edit_distance.h"

#include <algorithm>
#include <stdexcept>
#include <string>

namespace warpline::metrics {
namespace {

struct Run {
    LabelIndex label;
    FrameRange frames;
};

class Mean {
public:
    void add(double value, double weight = 1) {
        sum_ += value;
        weight_ += weight;
    }
    double value() const { return weight_ > 0 ? sum_ / weight_ : 0; }
    double percent() const { return 100 * value(); }

private:
    double sum_ = 0;
    double weight_ = 0;
};

std::vector<Run> actionRuns(std::span<const LabelIndex> labels, LabelIndex background) {
    std::vector<Run> runs;
    for (std::int64_t frame = 0; frame < std::ssize(labels); ++frame) {
        if (frame == 0 || labels[frame] != labels[frame - 1]) {
            runs.push_back({labels[frame], {Frame(frame), Frame(frame)}});
        }
        ++runs.back().frames.end;
    }
    std::erase_if(runs, [background](const Run& run) { return run.label == background; });
    return runs;
}

/// The runs that share a frame with `frames`.
std::span<const Run> touching(std::span<const Run> runs, FrameRange frames) {
    return {std::ranges::partition_point(runs, [&](const Run& run) { return run.frames.end <= frames.start; }),
            std::ranges::partition_point(runs, [&](const Run& run) { return run.frames.start < frames.end; })};
}

double intersection(const Run& a, const Run& b) {
    const std::int64_t frames = std::min(a.frames.end, b.frames.end) - std::max(a.frames.start, b.frames.start);
    return a.label == b.label ? static_cast<double>(frames) : 0;
}

double intersectionOverUnion(const Run& a, const Run& b) {
    return intersection(a, b) / (static_cast<double>(a.frames.size() + b.frames.size()) - intersection(a, b));
}

double countHits(std::span<const Run> predicted, std::span<const Run> truth, double threshold) {
    std::vector<bool> claimed(truth.size());
    for (const Run& run : predicted) {
        const auto overlap = [&](const Run& other) { return intersectionOverUnion(run, other); };
        const std::span<const Run> candidates = touching(truth, run.frames);
        const auto best = std::ranges::max_element(candidates, {}, overlap);
        if (best != candidates.end() && overlap(*best) >= threshold) {
            claimed[&*best - truth.data()] = true;
        }
    }
    return static_cast<double>(std::count(claimed.begin(), claimed.end(), true));
}

/// The mean, over the true runs, of the best `overlap` with a predicted run.
double meanBestOverlap(std::span<const Run> predicted, std::span<const Run> truth, auto overlap) {
    Mean mean;
    for (const Run& run : truth) {
        double best = 0;
        for (const Run& candidate : touching(predicted, run.frames)) {
            best = std::max(best, overlap(candidate, run));
        }
        mean.add(best);
    }
    return mean.value();
}

double intersectionOverDetection(const Run& detection, const Run& truth) {
    return intersection(detection, truth) / static_cast<double>(detection.frames.size());
}

} // namespace

Scores score(std::span<const Comparison> videos, LabelIndex background) {
    Mean accuracy;
    Mean actionAccuracy;
    Mean edit;
    Mean units;
    Mean iou;
    Mean iod;
    std::array<Mean, kOverlapThresholds.size()> f1;
    for (const Comparison& video : videos) {
        if (video.predicted.size() != video.truth.size()) {
            throw std::invalid_argument("metrics: " + std::to_string(video.predicted.size()) +
                                        " predicted frames against " + std::to_string(video.truth.size()));
        }
        for (std::size_t frame = 0; frame < video.truth.size(); ++frame) {
            const double right = video.predicted[frame] == video.truth[frame] ? 1 : 0;
            accuracy.add(right);
            if (video.truth[frame] != background) {
                actionAccuracy.add(right);
            }
        }

        const std::vector<Run> predicted = actionRuns(video.predicted, background);
        const std::vector<Run> truth = actionRuns(video.truth, background);
        const auto distance = static_cast<double>(editDistance(predicted, truth, &Run::label));
        edit.add(1 - distance / static_cast<double>(std::max({predicted.size(), truth.size(), std::size_t{1}})));
        for (std::size_t k = 0; k < f1.size(); ++k) {
            f1.at(k).add(2 * countHits(predicted, truth, kOverlapThresholds.at(k)),
                         static_cast<double>(predicted.size() + truth.size()));
        }
        if (!truth.empty()) {
            units.add(std::max(0.0, 1 - distance / static_cast<double>(truth.size())));
            iou.add(meanBestOverlap(predicted, truth, intersectionOverUnion));
            iod.add(meanBestOverlap(predicted, truth, intersectionOverDetection));
        }
    }
    return {accuracy.percent(), actionAccuracy.percent(),
            edit.percent(),     {f1[0].percent(), f1[1].percent(), f1[2].percent()},
            iou.percent(),      iod.percent(),
            units.percent()};
}

} // namespace warpline::metrics
