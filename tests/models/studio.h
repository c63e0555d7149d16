#pragma once

#include "models/alignment/ticks.h"

#include <algorithm>
#include <functional>
#include <ostream>
#include <random>

namespace warpline::alignment {

// NOLINTNEXTLINE(readability-identifier-naming): GoogleTest finds it by this name
inline void PrintTo(const Step& step, std::ostream* out) {
    *out << step.label.value();
}

constexpr int kWidth = 12;
constexpr Seconds kTick{0.2};

struct Filmed {
    Recording recording;
    std::vector<FrameRange> truth;
};

/// Makes features in which each verb has its own look, under noise, and steps differ widely in length.
class Studio {
public:
    explicit Studio(std::uint32_t seed = 1) : random_(seed), looks_(64, kWidth) {
        std::ranges::generate(looks_.values(), [this] { return normal_(random_); });
    }

    std::vector<int> randomVerbs(int steps, int verbs) {
        std::vector<int> order{static_cast<int>(random_() % verbs)};
        while (std::ssize(order) < steps) {
            order.push_back(static_cast<int>((order.back() + 1 + random_() % (verbs - 1)) % verbs));
        }
        return order;
    }

    /// In seconds, before these are varied by up to half either way.
    struct Pace {
        std::function<double(int)> ofVerb = [](int) { return 4.5; };
        double ofGap = 0;
        Seconds tick = kTick;
    };

    Pace pace;

    Filmed film(const std::vector<int>& verbs, double rate = 15) {
        const auto about = [&](double seconds) {
            return std::lround(std::uniform_real_distribution(0.45, 1.55)(random_) * seconds * rate);
        };
        Filmed filmed;
        Frame end;
        for (const int verb : verbs) {
            const Frame start = end + (pace.ofGap > 0 ? about(pace.ofGap) : 0);
            end = start + about(pace.ofVerb(verb));
            filmed.truth.push_back({start, end});
            filmed.recording.transcript.steps.push_back({LabelIndex(verb)});
        }
        Samples samples{Matrix(end.value(), kWidth), {}, {}};
        std::ranges::generate(samples.values.values(), [this] { return 2 * normal_(random_); });
        for (std::size_t step = 0; step < verbs.size(); ++step) {
            for (Frame frame = filmed.truth[step].start; frame < filmed.truth[step].end; ++frame) {
                addScaled(samples.values.row(frame.value()), looks_.row(verbs[step]), 1);
            }
        }
        for (Frame frame; frame <= end; ++frame) {
            samples.edges.push_back(frame);
            samples.times.emplace_back(static_cast<double>(frame.value()) / rate);
        }
        filmed.recording.ticks = poolIntoTicks(samples, pace.tick, FeatureKind::General);
        return filmed;
    }

    std::vector<Filmed> filmMany(int videos, int steps, int verbs) {
        std::vector<Filmed> project;
        std::generate_n(std::back_inserter(project), videos, [&] { return film(randomVerbs(steps, verbs)); });
        return project;
    }

private:
    std::mt19937 random_;
    std::normal_distribution<float> normal_;
    Matrix looks_;
};

inline std::vector<LabelWords> unrelatedLabels(int count) {
    std::vector<LabelWords> labels;
    std::generate_n(std::back_inserter(labels), count, [verb = 0]() mutable { return LabelWords{verb++, {}}; });
    return labels;
}

inline double accuracy(const Filmed& filmed, const Placement& placement) {
    std::int64_t right = 0;
    for (std::size_t step = 0; step < filmed.truth.size(); ++step) {
        const FrameRange truth = filmed.truth[step];
        const FrameRange placed = placement.steps[step];
        right += std::max<std::int64_t>(0, std::min(truth.end, placed.end) - std::max(truth.start, placed.start));
    }
    return static_cast<double>(right) / static_cast<double>(filmed.truth.back().end.value());
}

} // namespace warpline::alignment
