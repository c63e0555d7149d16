#include "core/annotation/constraints.h"
#include "core/team/counterparts.h"
#include "core/team/step_merge.h"

#include <rapidcheck/gtest.h>

namespace warpline {
namespace {

Video mergedVideo() {
    return {.frames = 120, .duration = Seconds(12)};
}

/// A few changes of every kind, each kept only if it leaves the steps possible.
QList<Step> editedAtRandom(QList<Step> steps) {
    for (int left = *rc::gen::inRange(0, 12); left > 0; --left) {
        QList<Step> next = steps;
        const qsizetype at = *rc::gen::inRange<qsizetype>(0, next.size());
        const Frame frame(at * mergedVideo().frames / next.size() + *rc::gen::inRange(0, 25));
        switch (*rc::gen::inRange(0, 9)) {
        case 0:
            next.insert(at, {.id = StepId::create(), .label = LabelId::create()});
            break;
        case 1:
            next.remove(at, next.size() > 1 ? 1 : 0);
            break;
        case 2:
            next.move(at, *rc::gen::inRange<qsizetype>(0, next.size()));
            break;
        case 3:
            next[at].label = LabelId::create();
            break;
        case 4:
            next[at].firstInside = next[at].lastInside = frame;
            break;
        default:
            (*rc::gen::arbitrary<bool>() ? next[at].start : next[at].end) = frame;
        }
        steps = isPossible(next, mergedVideo()) ? next : steps;
    }
    return steps;
}

/// Whether a value that one side has set is in the result or, for theirs, in a conflict.
template <class Value>
bool keepsChanges(const QList<Step>& base, const QList<Step>& side, const StepMerge& merge, bool mayBeDisputed,
                  Value Step::* field) {
    QList<Step> kept = merge.steps;
    for (const auto& [before, after, theirs] : mayBeDisputed ? merge.conflicts : QList<StepMerge::Conflict>()) {
        kept << theirs.between << Step{.id = before, .end = theirs.end} << Step{.id = after, .start = theirs.start};
    }
    const auto old = byId(base);
    return std::ranges::all_of(side, [&](const Step& step) {
        const bool isAsBefore = step.*field == (old.contains(step.id) ? *old[step.id] : Step()).*field;
        return isAsBefore || std::ranges::any_of(kept, [&](const Step& each) {
                   return each.*field == step.*field && (each.id == step.id || !old.contains(step.id));
               });
    });
}

RC_GTEST_PROP(StepMerging, LosesNoChangeOfEitherSideAndStaysPossible, ()) {
    for (int round = 0; round < 10; ++round) {
        QList<Step> base(8);
        std::ranges::generate(base, [&] { return Step{.id = StepId::create(), .label = LabelId::create()}; });
        base = editedAtRandom(base);
        const QList<Step> ours = editedAtRandom(base);
        const QList<Step> theirs = editedAtRandom(base);
        const StepMerge merge = mergeSteps(base, ours, theirs, mergedVideo(), {});
        RC_ASSERT(isPossible(merge.steps, mergedVideo()));
        RC_ASSERT(byId(merge.steps).size() == merge.steps.size());
        for (const auto pin : {&Step::start, &Step::end}) {
            RC_ASSERT(keepsChanges(base, ours, merge, false, pin));
            RC_ASSERT(keepsChanges(base, theirs, merge, true, pin));
        }
        RC_ASSERT(keepsChanges(base, ours, merge, false, &Step::label));
        RC_ASSERT(keepsChanges(base, theirs, merge, true, &Step::label));
    }
}

TEST(StepMerging, OnlyWhatContradictsIsAConflict) {
    QList<Step> base(6);
    std::ranges::generate(base, [] { return Step{.id = StepId::create(), .label = LabelId::create()}; });
    QList<Step> ours = base;
    QList<Step> theirs = base;
    ours[0].end = Frame(50);
    theirs[2].start = Frame(40);
    theirs[4].start = Frame(90);
    const StepMerge merge = mergeSteps(base, ours, theirs, mergedVideo(), {});
    ASSERT_EQ(merge.conflicts.size(), 1);
    EXPECT_EQ(merge.conflicts[0].before, base[0].id);
    EXPECT_EQ(merge.conflicts[0].after, base[2].id);
    EXPECT_FALSE(merge.steps[2].start);
    EXPECT_EQ(merge.steps[4].start, Frame(90));
}

} // namespace
} // namespace warpline
