#include "core/team/step_merge.h"

#include "core/annotation/constraints.h"
#include "core/team/three_way.h"

#include <QHash>
#include <QSet>

#include <ranges>

namespace warpline {
namespace {

/// A step that both sides have, in the same order, and whose label they agree on. The passages lie between these.
struct Anchor {
    qsizetype ours = -1;
    qsizetype theirs = -1;
    std::optional<qsizetype> base;
    Step merged;
};

QHash<StepId, qsizetype> indicesOf(const QList<Step>& steps) {
    QHash<StepId, qsizetype> indices;
    for (const auto& [index, step] : std::views::enumerate(steps)) {
        indices.insert(step.id, index);
    }
    return indices;
}

/// The longest subsequence in which `indexOf` rises, with all those for which it gives nothing.
QList<Anchor> longestRising(const QList<Anchor>& anchors,
                            const std::function<std::optional<qsizetype>(const Anchor&)>& indexOf) {
    QList<qsizetype> tails;
    QList<qsizetype> previous(anchors.size(), -1);
    QList<bool> isKept(anchors.size());
    for (qsizetype at = 0; at < anchors.size(); ++at) {
        isKept[at] = !indexOf(anchors[at]);
        if (!isKept[at]) {
            const qsizetype length = std::ranges::lower_bound(tails, indexOf(anchors[at]), {},
                                                              [&](qsizetype each) { return indexOf(anchors[each]); }) -
                                     tails.begin();
            previous[at] = tails.value(length - 1, -1);
            tails.resize(std::max(tails.size(), length + 1));
            tails[length] = at;
        }
    }
    for (qsizetype at = tails.value(tails.size() - 1, -1); at >= 0; at = previous[at]) {
        isKept[at] = true;
    }
    QList<Anchor> kept;
    std::ranges::copy_if(anchors, std::back_inserter(kept),
                         [&](const Anchor& each) { return isKept[&each - anchors.data()]; });
    return kept;
}

std::optional<Step> mergedBody(const Step& base, const Step& ours, const Step& theirs) {
    FieldMerge merge(base, ours, theirs);
    if (merge.take(&Step::label, &Step::optional, &Step::attributes).hasConflict) {
        return std::nullopt;
    }
    // Two people who each say that the step covers a frame do not disagree.
    if (merge.take(&Step::firstInside, &Step::lastInside).hasConflict) {
        merge.result.firstInside =
            ours.firstInside && theirs.firstInside ? std::min(ours.firstInside, theirs.firstInside) : ours.firstInside;
        merge.result.lastInside = ours.lastInside ? std::max(ours.lastInside, theirs.lastInside) : std::nullopt;
    }
    return merge.take(&Step::hint).result;
}

class StepMerger {
public:
    StepMerger(const QList<Step>& base, const QList<Step>& ours, const QList<Step>& theirs, const Video& video,
               Completeness isComplete)
        : base_(base), ours_(ours), theirs_(theirs), video_(video), isComplete_(isComplete) {}

    StepMerge run() {
        findAnchors();
        for (qsizetype passage = 0, baseBefore = -1; passage + 1 < anchors_.size(); ++passage) {
            passages_ << merged(passage, baseBefore);
            baseBefore = anchors_[passage + 1].base.value_or(baseBefore);
        }
        joinsNext_.resize(passages_.size());
        StepMerge result;
        for (bool isNew = true; isNew; isNew = disputeClashes(result.steps)) {
            result = assembled();
        }
        if (indicesOf(result.steps).size() != result.steps.size() || !isPossible(result.steps, video_)) {
            return {ours_, {{{}, {}, {{}, theirs_}}}};
        }
        return result;
    }

private:
    void findAnchors() {
        const QHash<StepId, qsizetype> inBase = indicesOf(base_);
        const QHash<StepId, qsizetype> inTheirs = indicesOf(theirs_);
        for (qsizetype index = 0; index < ours_.size(); ++index) {
            const qsizetype base = inBase.value(ours_[index].id, -1);
            const qsizetype theirs = inTheirs.value(ours_[index].id, -1);
            if (const auto body =
                    theirs >= 0 ? mergedBody(base_.value(base), ours_[index], theirs_[theirs]) : std::nullopt) {
                anchors_.append({index, theirs, base >= 0 ? std::optional(base) : std::nullopt, *body});
            }
        }
        anchors_ = longestRising(longestRising(anchors_, &Anchor::theirs), &Anchor::base);
        anchors_.prepend({.base = -1});
        anchors_.append({ours_.size(), theirs_.size(), base_.size()});
    }

    Passage oursAt(qsizetype passage) const {
        return Passage::of(ours_, anchors_[passage].ours, anchors_[passage + 1].ours);
    }

    /// Nothing for a conflict.
    std::optional<Passage> merged(qsizetype passage, qsizetype baseBefore) const {
        const Anchor& before = anchors_[passage];
        const Anchor& after = anchors_[passage + 1];
        Passage base = after.base ? Passage::of(base_, baseBefore, *after.base) : Passage();
        base.end = base_.value(before.base.value_or(-1)).end;
        const Passage ours = oursAt(passage);
        const Passage theirs = Passage::of(theirs_, before.theirs, after.theirs);
        const auto end = threeWay(base.end, ours.end, theirs.end);
        const auto start = threeWay(base.start, ours.start, theirs.start);
        const auto between = mergedBetween(base, ours, theirs, passage);
        return end && start && between ? std::optional(Passage{*end, *between, *start}) : std::nullopt;
    }

    std::optional<QList<Step>> mergedBetween(const Passage& base, const Passage& ours, const Passage& theirs,
                                             qsizetype passage) const {
        // Someone who has just confirmed a gap has said that nothing happens in it.
        const auto isAsBefore = [&](const Passage& side, bool gapsCount) {
            const bool isPinned = (side.end || passage == 0) && (side.start || passage + 2 == anchors_.size());
            const bool confirmsGap = gapsCount && side.between.isEmpty() && isPinned && !side.saysTheSameAs(base);
            return sayTheSame(side.between, base.between) && !confirmsGap;
        };
        if (sayTheSame(ours.between, theirs.between) || isAsBefore(theirs, isComplete_.theirs)) {
            return ours.between;
        }
        if (isAsBefore(ours, isComplete_.ours)) {
            return theirs.between;
        }
        // What two people have coded by hand adds up, unless it turns out to overlap.
        QList<Step> both = ours.between + theirs.between;
        if (isComplete_.ours || isComplete_.theirs || !base.between.isEmpty() || indicesOf(both).size() < both.size() ||
            !std::ranges::all_of(both, &Step::isConfirmed)) {
            return std::nullopt;
        }
        std::ranges::stable_sort(both, {}, &Step::start);
        return both;
    }

    /// Also notes in spans_ the passages that each step's start and end belong to.
    StepMerge assembled() {
        StepMerge result;
        spans_.clear();
        for (qsizetype index = 0, firstDisputed = 0; index < passages_.size(); ++index) {
            const Passage passage = passages_[index].value_or(oursAt(index));
            if (index > 0) {
                result.steps.last().end = passage.end;
            }
            result.steps << passage.between;
            spans_.resize(result.steps.size(), {index, index});
            const Anchor& after = anchors_[index + 1];
            if (index + 1 < passages_.size()) {
                result.steps.emplace_back(joinsNext_[index] ? ours_[after.ours] : after.merged).start = passage.start;
                spans_.append({index, index + 1});
            }
            if (!passages_[index] && !joinsNext_[index]) {
                const Anchor& before = anchors_[firstDisputed];
                result.conflicts.append(
                    {before.merged.id, after.merged.id, Passage::of(theirs_, before.theirs, after.theirs)});
            }
            firstDisputed = joinsNext_[index] ? firstDisputed : index + 1;
        }
        return result;
    }

    /// Changes that are each fine may contradict each other. All from one such pin to the other becomes one conflict.
    /// Returns whether that changed anything.
    bool disputeClashes(const QList<Step>& steps) {
        bool hasChanged = false;
        Frame reached;
        qsizetype reachedIn = 0;
        const auto meet = [&](std::optional<Frame> pin, qsizetype first, qsizetype last) {
            for (qsizetype passage = reachedIn; pin && *pin < reached && passage <= last; ++passage) {
                hasChanged |= std::exchange(passages_[passage], std::nullopt).has_value() ||
                              (passage < last && !joinsNext_[passage]);
                joinsNext_[passage] |= passage < last;
            }
            reachedIn = pin ? first : reachedIn;
            reached = pin.value_or(reached);
        };
        for (qsizetype index = 0; index < steps.size(); ++index) {
            const Step& step = steps[index];
            const auto [before, after] = spans_[index];
            meet(step.start, before, before);
            meet(step.firstInside, before, after);
            reached = step.lastInside.value_or(reached) + (step.optional && !step.hasPins() ? 0 : 1);
            meet(step.end, after, after);
        }
        meet(video_.end(), 0, passages_.size() - 1);
        return hasChanged;
    }

    const QList<Step>& base_;
    const QList<Step>& ours_;
    const QList<Step>& theirs_;
    const Video& video_;
    Completeness isComplete_;
    QList<Anchor> anchors_; ///< With one for each end of the video.
    QList<std::optional<Passage>> passages_;
    QList<bool> joinsNext_;
    QList<std::pair<qsizetype, qsizetype>> spans_;
};

} // namespace

Passage Passage::of(const QList<Step>& steps, qsizetype before, qsizetype after) {
    return {steps.value(before).end, steps.mid(before + 1, after - before - 1), steps.value(after).start};
}

bool Passage::saysTheSameAs(const Passage& other) const {
    return end == other.end && start == other.start && sayTheSame(between, other.between);
}

bool sayTheSame(const QList<Step>& first, const QList<Step>& second) {
    const auto content = [](const Step& step) {
        return std::tie(step.label, step.optional, step.start, step.end, step.firstInside, step.lastInside, step.hint,
                        step.attributes);
    };
    return std::ranges::equal(first, second, {}, content, content);
}

StepMerge mergeSteps(const QList<Step>& base, const QList<Step>& ours, const QList<Step>& theirs, const Video& video,
                     Completeness isComplete) {
    if (sayTheSame(theirs, base) || sayTheSame(theirs, ours)) {
        return {ours};
    }
    return sayTheSame(ours, base) ? StepMerge{theirs} : StepMerger(base, ours, theirs, video, isComplete).run();
}

} // namespace warpline
