#include "core/annotation/apply_edit.h"
#include "core/editing/corrections.h"
#include "core/editing/project_edits.h"
#include "core/editing/transcript_edits.h"
#include "support/project_test.h"

#include <random>

namespace warpline {
namespace {

class Editing : public ProjectTest {
protected:
    Editing() {
        makeAlignedProject();
        view = project();
    }

    ShownTier shown() const { return {view.videos[0].video, view.videos[0].tiers[0]}; }

    void apply(const Edit& edit) {
        Store(projectPath()).history().commit(edit);
        if (!edit.isEmpty()) {
            applyEdit(view, edit);
        }
    }

    Edit randomEdit(std::mt19937& random) const {
        const ShownTier tier = shown();
        const Corrections correct(tier, view.labels);
        const TranscriptEdits rewrite(tier, view.labels);
        const auto anyStep = [&] { return StepIndex(static_cast<std::int64_t>(random() % tier.segments.size())); };
        const StepIndex step = anyStep();
        const Frame frame(static_cast<std::int64_t>(random() % 140));
        const Side side = random() % 2 == 0 ? Side::Start : Side::End;
        const std::vector<std::function<Edit()>> makers{
            [&] { return correct.moveBoundary(Boundary::of(tier, step, side), frame); },
            [&] { return correct.moveSegment(step, frame.value() % 9 - 4); },
            [&] { return correct.pinSide(step, side, frame); },
            [&] { return correct.pinInside(step, frame); },
            [&] { return correct.unpin(step); },
            [&] { return correct.confirmSegment(step); },
            [&] { return correct.confirmTransition(step); },
            [&] { return correct.toggleGap(step, frame); },
            [&] { return correct.split(step, frame); },
            [&] { return correct.mergeWithNext(step); },
            [&] { return rewrite.insert(step, {{u"new %1"_s.arg(random() % 3), side == Side::End}}); },
            [&] { return rewrite.insertSeen(u"seen"_s, frame); },
            [&] { return rewrite.move(step, anyStep()); },
            [&] { return rewrite.toggleOptional(step); },
            [&] { return tier.segments.size() > 4 ? rewrite.remove(step) : Edit(); },
        };
        return makers[random() % makers.size()]();
    }

    void expectOneLabelAFrameInOrderAndEveryPinMet() const {
        const ShownTier tier = shown();
        ASSERT_EQ(tier.segments.size(), tier.annotation.steps.size());
        Frame end;
        for (const auto& [index, frames, label, confirmed] : tier.segments) {
            const Step& step = tier.step(index);
            EXPECT_TRUE(frames.start >= end && frames.end <= Frame(140) && (step.optional || !frames.empty()));
            EXPECT_EQ(frames, (FrameRange{step.start.value_or(frames.start), step.end.value_or(frames.end)}));
            EXPECT_TRUE(!step.firstInside || (step.firstInside >= frames.start && step.lastInside < frames.end));
            end = frames.end;
        }
    }

    Project view;
};

TEST_F(Editing, AnyEditsKeepTheTierSoundMatchTheFileAndUndoExactly) {
    const Annotation original = firstTier();
    std::mt19937 random(1);
    QList<Edit> made;
    Report refusals;
    for (int turn = 0; turn < 400; ++turn) {
        Edit edit;
        if (refusals.attempt([&] { edit = randomEdit(random); })) {
            apply(made.emplace_back(edit));
        }
        if (turn % 40 == 0) {
            align();
            ASSERT_EQ(firstTier().steps, view.videos[0].tiers[0].steps);
            view = project();
        }
        expectOneLabelAFrameInOrderAndEveryPinMet();
        ASSERT_FALSE(HasFailure()) << turn << edit.description.toStdString();
    }
    EXPECT_GT(made.size(), 150);
    EXPECT_GT(refusals.failures.filter(u"contradicts"_s).size(), 20);

    while (!made.isEmpty()) {
        apply(made.takeLast().inverse());
    }
    EXPECT_EQ(firstTier().steps, original.steps);
    EXPECT_EQ(project().labels.size(), 3);
}

TEST_F(Editing, ConfirmingAroundALeftOutStepSaysThatItDidNotHappen) {
    changeSteps([](QList<Step>& steps) {
        steps.insert(1, {.id = StepId::create(), .label = steps[2].label, .optional = true});
    });
    align();
    view = project();
    ASSERT_TRUE(shown().frames(StepIndex(1)).empty());
    EXPECT_EQ(Corrections(shown(), view.labels).confirmAll().of<Step>().size(), 5);
    apply(Corrections(shown(), view.labels).confirmTransition(StepIndex(2)));
    EXPECT_EQ(outline().first(), u"v0: do_aaa, do_bbb, do_ccc, do_aaa");
}

TEST_F(Editing, CodingByHandAndTranscriptsDoNotSpoilEachOther) {
    const auto make = [this](const auto& edit) { apply(edit(TranscriptEdits(shown(), view.labels))); };
    const auto codeAt = [&](int frame) {
        make([frame](const TranscriptEdits& edits) { return edits.code(u"walk"_s, Frame(frame)); });
    };
    const auto write = [&] {
        make([](const TranscriptEdits& edits) { return edits.insert(StepIndex(0), {{u"sit"_s}}); });
    };
    const auto removeFirst = [&] { make([](const TranscriptEdits& edits) { return edits.remove(StepIndex(0)); }); };
    EXPECT_THAT([&] { codeAt(5); }, failsWith("has a transcript"));
    while (!shown().segments.isEmpty()) {
        removeFirst();
    }
    codeAt(50);
    EXPECT_THAT([&] { codeAt(20); }, failsWith("starts later"));
    EXPECT_THAT(write, failsWith("coded by hand"));
    removeFirst();
    write();
    EXPECT_EQ(align().videos, 4);
}

TEST_F(Editing, ALabelsKeyMovesAndALabelInUseIsNotDeleted) {
    for (const int index : {0, 1}) {
        Label label = view.labels[index];
        label.key = u"Q"_s;
        apply(changeLabel(view, label));
    }
    const QHash<QString, LabelId> expected{
        {u"1"_s, view.labels[0].id}, {u"q"_s, view.labels[1].id}, {u"3"_s, view.labels[2].id}};
    EXPECT_EQ(labelKeys(project().labels), expected);
    EXPECT_THAT([&] { removeLabel(view, view.labels[0].id); }, failsWith("in use"));
    EXPECT_THAT([&] { addLabel(view, u"Background"_s); }, failsWith("means a gap"));
}

} // namespace
} // namespace warpline
