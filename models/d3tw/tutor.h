#pragma once

#include "models/alignment/placer.h"
#include "models/d3tw/network.h"

#include <random>

namespace warpline::d3tw {

/// Makes lessons for one network out of the videos that it may see.
class Tutor {
public:
    /// The recordings must outlive it. It fits an aligner of its own to them, so that nothing else reaches the network.
    Tutor(std::vector<const alignment::Recording*> recordings, std::span<const alignment::LabelWords> labels,
          alignment::FeatureKind kind, const Recipe& recipe, const std::function<void(double)>& observer);

    const Matrix& projection() const { return videos_.front().placer.model().projection; }
    /// How many ticks of each class the aligner found. They are all zero without one.
    std::vector<float> classTicks() const;
    std::int64_t lessonsInAnEpoch() const;

    /// With `imitates`, the target is the aligner's posterior.
    Lesson lesson(std::mt19937& random, bool imitates) const;

private:
    struct Video {
        const alignment::Transcript* transcript;
        alignment::Placer placer;
        std::vector<FrameRange> placed;
    };

    /// Some consecutive steps.
    struct Passage {
        alignment::Transcript transcript;
        FrameRange frames;
    };

    static Passage passageOf(const Video& video, std::mt19937& random);
    std::vector<alignment::Step> wrongSteps(std::vector<alignment::Step> steps, std::mt19937& random) const;
    /// The passage's transcript, and then wrong ones.
    std::vector<alignment::Transcript> withRivals(const Passage& passage, std::mt19937& random) const;
    void addPassage(Lesson& lesson, const Video& video, std::mt19937& random, bool imitates) const;

    Recipe recipe_;
    std::int64_t classes_;
    std::vector<Video> videos_;
    std::vector<std::size_t> draws_; ///< Each video as often as it has passages.
};

/// Has a projection and no scorers.
alignment::Model bareAligner(std::span<const alignment::Recording> recordings, std::size_t labels,
                             alignment::FeatureKind kind);

} // namespace warpline::d3tw
