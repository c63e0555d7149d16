#include "models/alignment/proofreading.h"

#include "models/common/keep_first.h"

#include <array>
#include <numeric>
#include <utility>

namespace warpline::alignment {
namespace {

constexpr std::int64_t kStepsAround = 2;
constexpr std::size_t kRivals = 4;
constexpr double kHabitWeight = 1.6;
constexpr double kExplainedAway = 1.5;

// The log odds against each kind of slip, before anything is seen.
double priorOf(FaultKind kind) {
    constexpr std::array kPriors{-7.5, -6.3, -8.7, -6.0};
    return kPriors.at(static_cast<std::size_t>(kind));
}

/// A step of a changed transcript, and the written step whose pins and hint it keeps.
struct Variant {
    Step step;
    std::optional<StepIndex> source;
};

/// For each tick and each label that the model knows, the evidence for its likeliest phase.
Matrix bestPhasesIn(const Matrix& allEvidence) {
    Matrix best(allEvidence.rows(), (allEvidence.columns() - 1) / kPhases - 1);
    for (std::int64_t tick = 0; tick < best.rows(); ++tick) {
        for (std::int64_t label = 0; label < best.columns(); ++label) {
            const auto phases = allEvidence.row(tick).subspan(classOf(LabelIndex(label), 0).value(), kPhases);
            best(tick, label) = std::reduce(phases.begin(), phases.end(), phases.front(),
                                            [](float a, float b) { return std::max(a, b); });
        }
    }
    return best;
}

class Proofreader {
public:
    Proofreader(const Placer& placer, const Matrix& allEvidence, const Transcript& transcript,
                std::span<const FrameRange> placed, const Habits& habits)
        : placer_(placer), transcript_(transcript), placed_(placed), habits_(habits), evidence_(allEvidence),
          bestPhases_(bestPhasesIn(allEvidence)), count_(std::ssize(placed)) {}

    Fault faultAt(std::int64_t step) {
        lookAround(step);
        Fault best;
        if (frames_.empty() || transcript_.steps[step].optional) {
            return best;
        }
        const double written = costOf(written_);
        const auto consider = [&](Fault fault, const auto& change) {
            std::vector<Variant> changed = written_;
            change(changed, changed.begin() + (step - first_));
            fault.logOdds = written - costOf(changed) + priorOf(fault.kind) +
                            kHabitWeight * habits_.preference(runOf(changed), runOf(written_));
            best = fault.logOdds > best.logOdds ? fault : best;
        };
        const LabelIndex own = transcript_.steps[step].label;
        for (const LabelIndex rival : rivalsIn(placed_[step], own)) {
            consider({FaultKind::WrongLabel, rival}, [rival](auto&, auto at) { at->step.label = rival; });
        }
        for (const LabelIndex rival :
             rivalsIn({step > 0 ? placed_[step - 1].start : frames_.start, placed_[step].end}, {})) {
            consider({FaultKind::Missing, rival},
                     [rival](auto& all, auto at) { all.insert(at, Variant{Step{rival}}); });
        }
        if (step + 1 == count_) {
            for (const LabelIndex rival : rivalsIn({placed_[step].start, frames_.end}, {})) {
                consider({FaultKind::Missing, rival, true},
                         [rival](auto& all, auto) { all.push_back(Variant{Step{rival}}); });
            }
        } else if (transcript_.steps[step + 1].label != own) {
            consider({FaultKind::Swapped}, [](auto&, auto at) { std::iter_swap(at, at + 1); });
        }
        if (count_ > 1) {
            consider({FaultKind::Extra}, [](auto& all, auto at) { all.erase(at); });
        }
        return best;
    }

private:
    void lookAround(std::int64_t step) {
        first_ = std::max<std::int64_t>(step - kStepsAround, 0);
        end_ = std::min(step + 2 + kStepsAround, count_);
        frames_ = {first_ > 0 ? placed_[first_ - 1].end : placer_.edges().front(),
                   end_ < count_ ? placed_[end_].start : placer_.edges().back()};
        written_.clear();
        for (std::int64_t index = first_; index < end_; ++index) {
            written_.push_back({transcript_.steps[index], StepIndex(index)});
        }
    }

    double costOf(const std::vector<Variant>& steps) const {
        Transcript changed;
        for (const auto& [step, source] : steps) {
            const StepIndex index(std::ssize(changed.steps));
            changed.steps.push_back(step);
            if (source) {
                const StepIndex written = *source;
                for (const Pin& pin : std::ranges::equal_range(transcript_.pins, written, {}, &Pin::step)) {
                    changed.pins.push_back({index, pin.edge, pin.frame});
                }
                for (const Hint& hint : std::ranges::equal_range(transcript_.hints, written, {}, &Hint::step)) {
                    changed.hints.push_back({index, hint.frames});
                }
            }
        }
        return placer_.costOf(changed, frames_, evidence_);
    }

    Habits::Run runOf(const std::vector<Variant>& steps) const {
        Habits::Run run(first_ == 0 ? 1 : 0);
        std::ranges::transform(steps, std::back_inserter(run), [](const Variant& each) { return each.step.label; });
        run.resize(run.size() + (end_ == count_ ? 1 : 0));
        return run;
    }

    /// The labels with the strongest run of evidence somewhere in these frames.
    std::vector<LabelIndex> rivalsIn(FrameRange frames, std::optional<LabelIndex> except) const {
        const std::span<const Frame> edges = placer_.edges();
        const std::int64_t labels = bestPhases_.columns();
        std::vector<float> run(labels);
        std::vector<float> strongest(labels, -std::numeric_limits<float>::infinity());
        auto tick = std::ranges::upper_bound(edges, frames.start) - edges.begin() - 1;
        for (; tick < evidence_.rows() && edges[tick] < frames.end; ++tick) {
            const std::span<const float> best = bestPhases_.row(tick);
            for (std::int64_t label = 0; label < labels; ++label) {
                run[label] = std::max(run[label], 0.0F) + best[label];
                strongest[label] = std::max(strongest[label], run[label]);
            }
        }
        std::vector<LabelIndex> rivals(labels);
        std::ranges::iota(rivals, LabelIndex());
        std::erase(rivals, except);
        keepFirst(rivals, kRivals, [&](LabelIndex label) { return std::pair(-strongest[label.value()], label); });
        return rivals;
    }

    const Placer& placer_;
    const Transcript& transcript_;
    std::span<const FrameRange> placed_;
    const Habits& habits_;
    const Matrix& evidence_;
    Matrix bestPhases_;
    std::int64_t count_;

    // The neighbourhood of the step in hand.
    std::int64_t first_ = 0;
    std::int64_t end_ = 0;
    FrameRange frames_;
    std::vector<Variant> written_;
};

} // namespace

std::vector<Fault> proofread(const Placer& placer, const Matrix& allEvidence, const Transcript& transcript,
                             std::span<const FrameRange> placed, const Habits& habits) {
    Transcript ordered = transcript;
    std::ranges::stable_sort(ordered.pins, {}, &Pin::step);
    std::ranges::stable_sort(ordered.hints, {}, &Hint::step);
    Proofreader reader(placer, allEvidence, ordered, placed, habits);
    std::vector<Fault> faults(placed.size());
    std::ranges::generate(faults, [&, step = std::int64_t{0}]() mutable { return reader.faultAt(step++); });

    // One slip makes the steps beside it look wrong too, and the strongest sign explains them.
    std::vector<Fault> explained = faults;
    for (std::size_t step = 0; step < faults.size(); ++step) {
        const auto near =
            std::span(faults).first(std::min(step + 2, faults.size())).subspan(step - std::min<std::size_t>(step, 1));
        const double strongest = std::ranges::max(near, {}, &Fault::logOdds).logOdds;
        if (strongest > faults[step].logOdds) {
            explained[step].logOdds -= kExplainedAway * (strongest - faults[step].logOdds);
        }
    }
    return explained;
}

} // namespace warpline::alignment
