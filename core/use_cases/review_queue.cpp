#include "core/use_cases/review_queue.h"

#include "core/editing/boundary.h"
#include "core/review/spot_check.h"

#include <algorithm>
#include <map>
#include <queue>

namespace warpline {
namespace {

constexpr qsizetype kPlacesForEachSpotCheck = 10;

// Settling a transition also settles part of its neighbours' doubt, at one step away and at two.
constexpr std::array kDoubtLeft{0.6, 0.9};

/// The transitions between one pair of verbs. A model can be sure of them all and wrong about them all, so the first
/// few answers are worth a share of all that is at stake in them.
struct Kind {
    Seconds stake{};
    qsizetype open = 0;
    qsizetype settled = 0;

    Seconds lesson() const {
        constexpr double kShareAtStake = 0.01;
        constexpr qsizetype kEnough = 8;
        const double others = 1 - 1 / static_cast<double>(open);
        return settled < kEnough ? kShareAtStake * stake * others / std::pow(settled + 1, 2) : Seconds(0);
    }
};

/// Orders transitions as if each were settled in its turn, so that a batch from the top asks nothing twice.
class Ranking {
public:
    Ranking(const Project& project, const QString& tier, VideoId only) {
        std::map<QString, VerbNumber> numbers;
        for (const Label& label : project.labels) {
            const VerbNumber unused(std::ssize(numbers) + 1);
            verbs_.insert(label.id,
                          numbers.try_emplace(label.verb.isEmpty() ? label.name : label.verb, unused).first->second);
        }
        for (const AnnotatedVideo& video : project.videos) {
            if (const Annotation* annotation = video.tier(tier)) {
                add(video.video, *annotation, !only || only == video.video.id);
            }
        }
        for (qsizetype index = 0; index < candidates_.size(); ++index) {
            waiting_.emplace(gainOf(index), -index);
        }
    }

    qsizetype size() const { return candidates_.size(); }
    qsizetype settled() const { return settled_; }

    // Gains only ever fall, so one that is still as it was noted is the largest.
    QueueEntry takeBest() {
        while (true) {
            const auto [noted, negated] = waiting_.top();
            waiting_.pop();
            if (!candidates_[-negated].isTaken) {
                if (gainOf(-negated) >= noted) {
                    return take(-negated);
                }
                waiting_.emplace(gainOf(-negated), negated);
            }
        }
    }

    std::optional<QueueEntry> takeEitherSideOf(const SampledStep& step) {
        const auto [first, end] = ofTier_.value(step.annotation->tier.id);
        for (qsizetype index = first; index < end; ++index) {
            const StepIndex into = candidates_[index].entry.step;
            if (!candidates_[index].isTaken && (into == step.index || into == step.index + 1)) {
                candidates_[index].entry.isSpotCheck = true;
                return take(index);
            }
        }
        return std::nullopt;
    }

private:
    using VerbNumber = Index<struct VerbAxis>; ///< 0 stands for a video's start or end.

    struct Candidate {
        QueueEntry entry;
        Kind* kind;
        double doubtLeft = 1;
        bool isTaken = false;
    };

    Kind& kindOf(LabelId from, LabelId to) { return kinds_[{verbs_.value(from), verbs_.value(to)}]; }
    Seconds gainOf(qsizetype index) const {
        return candidates_[index].entry.doubt * candidates_[index].doubtLeft + candidates_[index].kind->lesson();
    }

    void add(const Video& video, const Annotation& annotation, bool isListed) {
        for (const auto& [from, to] : settledTransitions(annotation)) {
            ++kindOf(from, to).settled;
            ++settled_;
        }
        const qsizetype first = candidates_.size();
        for (const QueueEntry& entry : openTransitions(video, annotation)) {
            Kind& kind = kindOf(entry.from, entry.to);
            kind.stake += entry.stake;
            ++kind.open;
            if (isListed) {
                candidates_.append({entry, &kind});
            }
        }
        ofTier_.insert(annotation.tier.id, {first, candidates_.size()});
    }

    QueueEntry take(qsizetype index) {
        Candidate& taken = candidates_[index];
        taken.isTaken = true;
        ++taken.kind->settled;
        const auto [first, end] = ofTier_.value(taken.entry.tier);
        const qsizetype reach = std::ssize(kDoubtLeft);
        for (qsizetype other = std::max(first, index - reach); other < std::min(end, index + reach + 1); ++other) {
            const std::int64_t apart = std::abs(candidates_[other].entry.step - taken.entry.step);
            candidates_[other].doubtLeft *= apart > 0 && apart <= reach ? kDoubtLeft.at(apart - 1) : 1;
        }
        return taken.entry;
    }

    QHash<LabelId, VerbNumber> verbs_;
    std::map<std::pair<VerbNumber, VerbNumber>, Kind> kinds_;
    QList<Candidate> candidates_;
    QHash<TierId, std::pair<qsizetype, qsizetype>> ofTier_;
    std::priority_queue<std::pair<Seconds, qsizetype>>
        waiting_; ///< Indices are negated, so that the earlier wins a tie.
    qsizetype settled_ = 0;
};

void addInOrderOfTime(ReviewQueue& queue, const ShownTier& tier, qsizetype limit) {
    const auto labelOf = [&](StepIndex step) {
        return step >= StepIndex(0) && step < tier.end() ? tier.step(step).label : LabelId();
    };
    const auto isPinned = [&](const Boundary& boundary) { return boundary.isPinned(tier); };
    for (StepIndex step; step <= tier.end(); ++step) {
        if (std::ranges::all_of(boundariesOf(tier, step), isPinned)) {
            continue;
        }
        if (++queue.open <= limit) {
            queue.entries.append({tier.video.id, tier.annotation.tier.id, step, {}, labelOf(step - 1), labelOf(step)});
        }
    }
}

ReviewQueue inOrderOfTime(const Project& project, const QString& tier, VideoId only, qsizetype limit) {
    ReviewQueue queue;
    for (const AnnotatedVideo& each : project.videos) {
        if (const Annotation* annotation = each.tier(tier); annotation != nullptr && (!only || only == each.video.id)) {
            addInOrderOfTime(queue, {each.video, *annotation}, limit);
        }
    }
    return queue;
}

} // namespace

ReviewQueue reviewQueue(const Project& project, const QString& tier, VideoId only, qsizetype limit) {
    if (project.isBlind) {
        return inOrderOfTime(project, tier, only, limit);
    }
    Ranking ranking(project, tier, only);
    const bool reachesSpotPlace = ranking.settled() % kPlacesForEachSpotCheck >= kPlacesForEachSpotCheck - limit;
    const QList<SpotSample> samples = reachesSpotPlace ? spotSamples(project, tier) : QList<SpotSample>();
    auto sample = samples.begin();
    ReviewQueue queue{{}, ranking.size()};
    while (queue.entries.size() < std::min(limit, queue.open)) {
        std::optional<QueueEntry> entry;
        const bool isSpotPlace = (ranking.settled() + queue.entries.size() + 1) % kPlacesForEachSpotCheck == 0;
        while (isSpotPlace && !entry && sample != samples.end()) {
            const std::optional<SampledStep>& next = sample->next;
            entry = next ? ranking.takeEitherSideOf(*next) : std::nullopt;
            sample += entry ? 0 : 1;
        }
        queue.entries << (entry ? *entry : ranking.takeBest());
    }
    return queue;
}

const Video* videoToConfirmFirst(const Project& project, const QString& tier) {
    QHash<LabelId, double> uses;
    QList<std::pair<const Video*, const Annotation*>> aligned;
    qsizetype settled = 0;
    double steps = 0;
    for (const AnnotatedVideo& video : project.videos) {
        if (const Annotation* annotation = video.tier(tier);
            annotation != nullptr && !annotation->alignment.steps.isEmpty()) {
            if (openTransitions(video.video, *annotation).isEmpty()) {
                return nullptr;
            }
            aligned.emplace_back(&video.video, annotation);
            settled += settledTransitions(*annotation).size();
            steps += static_cast<double>(annotation->steps.size());
            std::ranges::for_each(annotation->steps, [&](const Step& step) { ++uses[step.label]; });
        }
    }
    const double meanSteps = steps / static_cast<double>(std::max<qsizetype>(aligned.size(), 1));
    if (aligned.size() < 2 || static_cast<double>(settled) > 2 * meanSteps) {
        return nullptr;
    }
    const auto worth = [&](const auto& each) {
        QSet<LabelId> seen;
        double covered = 0;
        for (const Step& step : each.second->steps) {
            covered += seen.contains(step.label) ? 0 : uses[step.label];
            seen << step.label;
        }
        return covered / (static_cast<double>(each.second->steps.size()) + meanSteps);
    };
    return std::ranges::max_element(aligned, {}, worth)->first;
}

} // namespace warpline
