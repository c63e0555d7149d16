#include "models/alignment/aligner.h"
#include "models/alignment/boundary_bounds.h"
#include "models/alignment/proofreading.h"
#include "models/host_accelerator.h"
#include "models/studio.h"
#include "models/trellis/dispatcher.h"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <algorithm>
#include <random>

namespace warpline::alignment {
namespace {

std::vector<Placement> alignAll(const std::vector<Filmed>& project, const std::vector<LabelWords>& labels) {
    std::vector<Recording> recordings;
    std::ranges::transform(project, std::back_inserter(recordings), &Filmed::recording);
    return align(recordings, labels, FeatureKind::General).placements;
}

double meanAccuracy(const std::vector<Filmed>& project, const std::vector<LabelWords>& labels) {
    const std::vector<Placement> placements = alignAll(project, labels);
    double sum = 0;
    for (std::size_t video = 0; video < project.size(); ++video) {
        sum += accuracy(project[video], placements[video]);
    }
    return sum / static_cast<double>(project.size());
}

TEST(Aligner, LearnsLabelsFromTranscriptsAlone) {
    EXPECT_GT(meanAccuracy(Studio().filmMany(6, 10, 5), unrelatedLabels(5)), 0.93);
}

TEST(Aligner, AlignsAProjectOfOneVideo) {
    EXPECT_GT(meanAccuracy(Studio().filmMany(1, 24, 4), unrelatedLabels(4)), 0.9);
}

TEST(Aligner, MixesFrameRates) {
    Studio studio;
    std::vector<Filmed> project;
    project.reserve(6);
    for (const double rate : {5.0, 15.0, 23.976, 29.97, 60.0, 120.0}) {
        project.push_back(studio.film(studio.randomVerbs(10, 4), rate));
    }
    const std::vector<Placement> placements = alignAll(project, unrelatedLabels(4));
    for (std::size_t video = 0; video < project.size(); ++video) {
        EXPECT_GT(accuracy(project[video], placements[video]), 0.88) << video;
    }
}

TEST(Aligner, LabelsSeenOnceBorrowFromTheWordTheyShare) {
    std::vector<Filmed> project = Studio().filmMany(5, 16, 4);
    std::vector<LabelWords> sharingVerbs;
    std::vector<LabelWords> sharingNouns;
    for (Filmed& filmed : project) {
        for (Step& step : filmed.recording.transcript.steps) {
            const auto look = static_cast<std::int32_t>(step.label.value());
            const auto unique = static_cast<std::int32_t>(sharingVerbs.size());
            step.label = LabelIndex(unique);
            sharingVerbs.push_back({look, unique});
            sharingNouns.push_back({unique, look});
        }
    }
    const double alone = meanAccuracy(project, unrelatedLabels(80));
    EXPECT_GT(meanAccuracy(project, sharingVerbs), std::max(0.9, alone + 0.1));
    EXPECT_GT(meanAccuracy(project, sharingNouns), std::max(0.9, alone + 0.1));
}

TEST(Aligner, LeavesOutOnlyTheOptionalStepsThatDidNotHappen) {
    Studio studio;
    std::vector<Filmed> project = studio.filmMany(6, 10, 5);
    project.push_back(studio.film({0, 1, 2, 0, 1}));
    auto& steps = project.back().recording.transcript.steps;
    steps[3].optional = true;
    steps.insert(steps.begin() + 2, {{LabelIndex(3), true}, {LabelIndex(4), true}});
    steps.push_back({LabelIndex(4), true});

    std::vector<bool> placed;
    placed.reserve(steps.size());
    for (const Placement placement = alignAll(project, unrelatedLabels(5)).back(); const auto range : placement.steps) {
        placed.push_back(!range.empty());
    }
    EXPECT_THAT(placed, testing::ElementsAre(true, true, false, false, true, true, true, false));
}

TEST(Aligner, FollowsATranscriptFarLongerThanItsCorridor) {
    EXPECT_GT(meanAccuracy(Studio().filmMany(1, 400, 6), unrelatedLabels(6)), 0.9);
}

TEST(Aligner, FindsAFiveSecondStepBetweenTwentyMinutePhases) {
    Studio studio;
    studio.pace = {[](int verb) { return verb == 1 ? 5 : 1200; }, 0, tickLength(Seconds(3605), 4)};
    std::vector<Filmed> project(4);
    std::ranges::generate(project, [&] { return studio.film({0, 1, 2, 3}); });
    const std::vector<Placement> placements = alignAll(project, unrelatedLabels(4));
    for (std::size_t video = 0; video < project.size(); ++video) {
        const FrameRange truth = project[video].truth[1];
        const FrameRange placed = placements[video].steps[1];
        EXPECT_LE(std::max(std::abs(placed.start - truth.start), std::abs(placed.end - truth.end)), 15)
            << "one second, with ticks of 45";
        EXPECT_GT(accuracy(project[video], placements[video]), 0.98);
    }
}

TEST(Aligner, FindsTheStepsOfVideosThatAreNineTenthsGap) {
    Studio studio;
    studio.pace = {.ofGap = 40, .tick = tickLength(Seconds(44.5), 1)};
    const std::vector<Filmed> project = studio.filmMany(5, 8, 4);
    const std::vector<Placement> placements = alignAll(project, unrelatedLabels(4));
    double overlap = 0;
    for (std::size_t video = 0; video < project.size(); ++video) {
        for (std::size_t step = 0; step < 8; ++step) {
            const FrameRange a = project[video].truth[step];
            const FrameRange b = placements[video].steps[step];
            const std::int64_t both = std::max<std::int64_t>(0, std::min(a.end, b.end) - std::max(a.start, b.start));
            overlap += static_cast<double>(both) / static_cast<double>(a.size() + b.size() - both) / 40;
        }
    }
    EXPECT_GT(overlap, 0.7);
}

void confirm(Filmed& filmed) {
    for (StepIndex step; const FrameRange truth : filmed.truth) {
        filmed.recording.transcript.pins.push_back({step, PinEdge::Start, truth.start});
        filmed.recording.transcript.pins.push_back({step, PinEdge::End, truth.end});
        ++step;
    }
}

std::vector<Recording> recordingsOf(const std::vector<Filmed>& project) {
    std::vector<Recording> recordings;
    std::ranges::transform(project, std::back_inserter(recordings), &Filmed::recording);
    return recordings;
}

TEST(Aligner, ARefitLearnsFromOneVideoWhetherThereAreGaps) {
    for (const double gap : {0.0, 2.0}) {
        Studio studio;
        studio.pace.ofGap = gap;
        std::vector<Filmed> project = studio.filmMany(5, 14, 4);
        const Model first = align(recordingsOf(project), unrelatedLabels(4), FeatureKind::General).model;
        confirm(project[0]);
        const Fitted second = refit(first, recordingsOf(project), unrelatedLabels(4), FeatureKind::General);
        EXPECT_NEAR(second.model.durations.gapRate, gap > 0 ? 1 : 0, 0.15);
        EXPECT_EQ(second.placements[0].steps, project[0].truth);
    }
}

TEST(Aligner, OneConfirmedVideoMovesTheOthersTowardsItsConvention) {
    // This person starts each step well after its look changes, which features alone cannot tell.
    Studio studio;
    std::vector<Filmed> project(6);
    for (Filmed& filmed : project) {
        filmed = studio.film({0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2});
        for (std::size_t step = 1; step < filmed.truth.size(); ++step) {
            filmed.truth[step - 1].end = filmed.truth[step].start = filmed.truth[step].start + 25;
        }
    }
    const auto others = [&] { return accuracy(project[3], alignAll(project, unrelatedLabels(3))[3]); };
    const double before = others();
    confirm(project[0]);
    EXPECT_GT(others(), before + 0.05);
}

struct Slip {
    FaultKind kind;
    std::function<void(std::vector<Step>&)> make;
};

TEST(Proofreading, NamesEachKindOfSlipAndTheRestOfTheVideoHolds) {
    const std::vector<Slip> slips{
        {FaultKind::WrongLabel, [](auto& steps) { steps[4].label = LabelIndex(0); }},
        {FaultKind::Missing, [](auto& steps) { steps.erase(steps.begin() + 4); }},
        {FaultKind::Extra, [](auto& steps) { steps.insert(steps.begin() + 4, {LabelIndex(0)}); }},
        {FaultKind::Swapped, [](auto& steps) { std::swap(steps[4], steps[5]); }}};
    for (const auto& [kind, make] : slips) {
        Studio studio;
        studio.pace = {[](int) { return 8; }, 0, 2 * kTick};
        std::vector<Filmed> project = studio.filmMany(8, 12, 6);
        const Filmed spoilt = project[0] = studio.film({0, 1, 2, 3, 4, 5, 1, 3, 0, 2});
        make(project[0].recording.transcript.steps);
        const Fitted fitted = align(recordingsOf(project), unrelatedLabels(6), FeatureKind::General);
        const std::vector<FrameRange>& placed = fitted.placements[0].steps;
        EXPECT_LE(std::abs(placed[1].end - spoilt.truth[1].end), 12);
        EXPECT_LE(std::abs(placed[placed.size() - 2].start - spoilt.truth[8].start), 12);

        std::vector<std::vector<Step>> written;
        std::ranges::transform(project, std::back_inserter(written),
                               [](const Filmed& each) { return each.recording.transcript.steps; });
        const Placer placer(std::make_shared<Model>(fitted.model), spoilt.recording.ticks, 0);
        const std::vector<Fault> faults =
            proofread(placer, placer.allEvidence(), project[0].recording.transcript, placed, Habits(written));
        EXPECT_EQ(std::ranges::max_element(faults, {}, &Fault::logOdds) - faults.begin(), 4);
        EXPECT_EQ(faults[4].kind, kind);
        EXPECT_EQ(faults[4].label, LabelIndex(kind == FaultKind::WrongLabel || kind == FaultKind::Missing ? 4 : 0));
    }
}

TEST(Aligner, APinnedTransitionHasNoDoubt) {
    std::vector<Filmed> project = Studio().filmMany(3, 6, 3);
    const Frame boundary = project[0].truth[2].start;
    project[0].recording.transcript.pins = {{StepIndex(1), PinEdge::End, boundary},
                                            {StepIndex(2), PinEdge::Start, boundary}};
    const Placement placement = alignAll(project, unrelatedLabels(3)).front();
    EXPECT_NEAR(placement.doubt[2], 0, 1e-6);
    EXPECT_GT(placement.doubt[4], 0.1);
}

TEST(Aligner, HintsGuideItWhereFeaturesCannot) {
    std::vector<Filmed> project = Studio().filmMany(1, 30, 3);
    Recording& recording = project[0].recording;
    std::ranges::fill(recording.ticks.features.values(), 0.0F);
    const double unhinted = meanAccuracy(project, unrelatedLabels(3));
    for (const FrameRange& truth : project[0].truth) {
        recording.transcript.hints.push_back(
            {StepIndex(std::ssize(recording.transcript.hints)), {truth.start - 8, truth.start + 8}});
    }
    EXPECT_GT(meanAccuracy(project, unrelatedLabels(3)), std::max(0.7, unhinted + 0.1));
}

TEST(Placer, RepeatsTheFitAndPlacesAWindowWithANewLabel) {
    const std::vector<Filmed> project = Studio().filmMany(5, 10, 4);
    std::vector<Recording> recordings;
    std::ranges::transform(project, std::back_inserter(recordings), &Filmed::recording);
    const Fitted fitted = align(recordings, unrelatedLabels(4), FeatureKind::General);
    const Placer placer(std::make_shared<Model>(fitted.model), recordings[2].ticks, 2);
    const std::vector<FrameRange>& truth = project[2].truth;
    EXPECT_EQ(placer.place(recordings[2].transcript, {Frame(0), truth.back().end}).steps, fitted.placements[2].steps);

    const std::vector<Step>& steps = recordings[2].transcript.steps;
    const Placement window = placer.place({{steps[3], {LabelIndex(99)}, steps[5]}}, {truth[3].start, truth[5].end});
    EXPECT_GE(window.steps[0].start.value(), truth[3].start.value());
    EXPECT_LE(std::abs(window.steps[1].start - truth[4].start), 8);
    EXPECT_LE(std::abs(window.steps[1].end - truth[4].end), 8);
}

TEST(Placer, GivesRivalTranscriptsTheCostsThatEachHasAlone) {
    const std::vector<Filmed> project = Studio().filmMany(5, 10, 4);
    std::vector<Recording> recordings;
    std::ranges::transform(project, std::back_inserter(recordings), &Filmed::recording);
    const Placer placer(std::make_shared<Model>(align(recordings, unrelatedLabels(4), FeatureKind::General).model),
                        recordings[2].ticks, 2);
    const FrameRange frames{project[2].truth[3].start + 1, project[2].truth[5].end};
    const std::vector<Transcript> rivals{
        {{{LabelIndex(3)}, {LabelIndex(0)}}, {{StepIndex(1), PinEdge::Start, frames.start + 21}}},
        {{{LabelIndex(1)}, {LabelIndex(3)}, {LabelIndex(2)}}}};
    const Matrix all = placer.allEvidence();
    const std::vector<Placer::Window> windows = placer.windows(rivals, frames);
    ASSERT_EQ(windows.size(), rivals.size());
    for (std::size_t index = 0; const auto& [lattice, costs] : windows) {
        EXPECT_NEAR(lattice.infer(costs, placer.boundaryCosts(), placer.model().durations).cost,
                    placer.costOf(rivals[index++], frames, all), 1e-3);
    }
}

void expectTheSamePlacesOn(trellis::Dispatcher device) {
    std::vector<Recording> recordings;
    std::ranges::transform(Studio().filmMany(4, 8, 4), std::back_inserter(recordings), &Filmed::recording);
    recordings[0].transcript.pins = {{StepIndex(3), PinEdge::Start, Frame(200)}};
    const Fitted expected = align(recordings, unrelatedLabels(4), FeatureKind::General);
    const Fitted found = align(recordings, unrelatedLabels(4), FeatureKind::General, {}, device);
    EXPECT_TRUE(device.device().card);
    for (std::size_t video = 0; video < recordings.size(); ++video) {
        EXPECT_EQ(found.placements[video].steps, expected.placements[video].steps);
    }
}

TEST(Aligner, PlacesStepsAlikeByScan) {
    expectTheSamePlacesOn(
        trellis::Dispatcher(DeviceChoice::Cuda, [] { return std::make_unique<trellis::scan::HostAccelerator>(); }));
}

TEST(Aligner, PlacesStepsAlikeOnCuda) {
    try {
        expectTheSamePlacesOn(trellis::Dispatcher(DeviceChoice::Cuda));
    } catch (const NoDevice& reason) {
        GTEST_SKIP() << reason.what();
    }
}

TEST(Aligner, GivesTheSameResultTwice) {
    const std::vector<Filmed> project = Studio().filmMany(9, 5, 3);
    const auto first = alignAll(project, unrelatedLabels(3));
    const auto second = alignAll(project, unrelatedLabels(3));
    for (std::size_t video = 0; video < project.size(); ++video) {
        EXPECT_EQ(first[video].doubt, second[video].doubt);
    }
}

TEST(Aligner, SpreadsStepsEvenlyWhenFeaturesNeverChange) {
    std::vector<Filmed> project = Studio().filmMany(2, 4, 3);
    for (Filmed& filmed : project) {
        std::ranges::fill(filmed.recording.ticks.features.values(), 0.0F);
    }
    const auto frames = static_cast<double>(project[0].truth.back().end.value());
    for (const Placement placement = alignAll(project, unrelatedLabels(3)).front();
         const auto range : placement.steps) {
        EXPECT_NEAR(static_cast<double>(range.size()) / frames, 0.25, 0.1);
    }
}

/// Pins taken from a random true alignment, in which steps and gaps are often far shorter than a tick.
Recording crampedRecording(std::uint32_t seed) {
    std::mt19937 random(seed);
    const auto below = [&](std::int64_t limit) { return static_cast<std::int64_t>(random() % limit); };
    Recording recording;
    Frame end;
    for (StepIndex step; step.value() == 0 || below(8) > 0; ++step) {
        const Frame start = end + (below(3) == 0 ? below(9) : 0);
        end = start + 1 + (below(2) == 0 ? below(60) : 0);
        recording.transcript.steps.push_back({LabelIndex(below(3)), below(5) == 0});
        for (const Pin& pin : {Pin{step, PinEdge::Start, start}, Pin{step, PinEdge::End, end},
                               Pin{step, PinEdge::Inside, start + below(end - start)}}) {
            if (below(3) == 0) {
                recording.transcript.pins.push_back(pin);
            }
        }
    }
    end = end + below(2) * below(20);
    for (StepIndex step; step.value() < std::ssize(recording.transcript.steps); step = step + 1 + below(4)) {
        const Frame anywhere(below(end.value()));
        recording.transcript.hints.push_back({step, {anywhere - 5, anywhere + 5}});
    }
    for (Frame edge; edge < end; edge = edge + 7) {
        recording.ticks.edges.push_back(edge);
    }
    recording.ticks.features = Matrix(std::ssize(recording.ticks.edges), 2);
    std::ranges::generate(recording.ticks.features.values(), [&] { return static_cast<float>(below(7) - 3); });
    recording.ticks.edges.push_back(end);
    return recording;
}

RC_GTEST_PROP(Aligner, MeetsAnyConsistentPinsToTheFrameWhateverTheHints, (std::uint32_t seed)) {
    const Recording recording = crampedRecording(seed);
    const Placement placement = align({recording}, unrelatedLabels(3), FeatureKind::General).placements.front();
    Frame end;
    for (std::size_t step = 0; step < recording.transcript.steps.size(); ++step) {
        const FrameRange range = placement.steps[step];
        RC_ASSERT(range.start.value() >= end.value());
        RC_ASSERT(range.size() >= (recording.transcript.steps[step].optional ? 0 : 1));
        end = range.end;
    }
    RC_ASSERT(end.value() <= recording.ticks.edges.back().value());
    for (const auto& [step, edge, frame] : recording.transcript.pins) {
        const FrameRange range = placement.steps[step.value()];
        RC_ASSERT(range.contains(edge == PinEdge::End ? frame - 1 : frame));
        RC_ASSERT(edge != PinEdge::Start || range.start == frame);
        RC_ASSERT(edge != PinEdge::End || range.end == frame);
    }
}

TEST(BoundaryBounds, FindContradictions) {
    const std::vector<Step> steps(3);
    const auto fits = [&](const std::vector<Pin>& pins, int frames) {
        return boundaryBounds({steps, pins}, {Frame(0), Frame(frames)}).has_value();
    };
    EXPECT_TRUE(fits({}, 3));
    EXPECT_FALSE(fits({}, 2));
    EXPECT_TRUE(fits({{StepIndex(0), PinEdge::End, Frame(5)}, {StepIndex(2), PinEdge::Start, Frame(6)}}, 10));
    EXPECT_FALSE(fits({{StepIndex(0), PinEdge::End, Frame(5)}, {StepIndex(2), PinEdge::Start, Frame(5)}}, 10));
    EXPECT_FALSE(fits({{StepIndex(2), PinEdge::Inside, Frame(10)}}, 10));
}

} // namespace
} // namespace warpline::alignment
