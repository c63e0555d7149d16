#include "models/d3tw/segmenter.h"
#include "models/d3tw/trainer.h"
#include "models/no_cuda.h"
#include "models/studio.h"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <numeric>

namespace warpline::d3tw {
namespace {

using alignment::Filmed;

constexpr int kVerbs = 4;

class Training : public testing::Test {
protected:
    Training() {
        for (int video = 0; video < 9; ++video) {
            std::vector<int> verbs(8);
            std::ranges::generate(verbs, [next = video]() mutable { return next++ % kVerbs; });
            recordings.push_back(studio.film(verbs).recording);
            folds.push_back(video % 2);
        }
    }

    static Model blank(const Recipe& recipe) {
        return {recipe, alignment::FeatureKind::General, alignment::unrelatedLabels(kVerbs)};
    }

    Model trained(const Recipe& recipe) const {
        Model model = blank(recipe);
        train(model, recordings, folds);
        return model;
    }

    static alignment::Placer placerOf(const Model& model, alignment::Ticks ticks, bool isNetworkAlone = false) {
        const std::vector<std::optional<LabelIndex>> labels{LabelIndex(0), LabelIndex(1), LabelIndex(2), LabelIndex(3)};
        alignment::Opinion opinion = Expert(model).opinionOn(ticks, {}, labels, model.aligner->chains());
        if (isNetworkAlone) {
            opinion.weight = std::max(opinion.weight, 1.0F);
            opinion.scorersWeight = 0;
        }
        ticks.opinion = std::make_shared<alignment::Opinion>(opinion);
        return {model.aligner, ticks, 0};
    }

    static double accuracyOn(const Model& model, const Filmed& filmed) {
        return accuracy(filmed, placerOf(model, filmed.recording.ticks, true)
                                    .place(filmed.recording.transcript, {Frame(0), filmed.truth.back().end}));
    }

    alignment::Studio studio;
    std::vector<alignment::Recording> recordings;
    std::vector<std::size_t> folds;
};

TEST_F(Training, TheNetworkAlignsANewVideoAndFindsAnOrderNeverSeen) {
    const Model model = trained({.epochs = 8});
    EXPECT_LT(model.losses.back().likelihood, model.losses.front().likelihood);
    const Filmed strange = studio.film({3, 1, 0, 2, 1, 3});
    EXPECT_GT(accuracyOn(model, strange), 0.88);

    std::vector<std::vector<alignment::Step>> known;
    std::ranges::transform(recordings, std::back_inserter(known),
                           [](const auto& each) { return each.transcript.steps; });
    known.push_back(studio.film({2, 0, 3, 2, 1}).recording.transcript.steps);
    const Segmenter segmenter(known, kVerbs);
    const auto transcribe = [&](const Filmed& filmed, Search search) {
        return segmenter.transcribe(placerOf(model, filmed.recording.ticks), 22, search);
    };
    const Filmed reordered = studio.film({0, 1, 2, 3, 2, 3, 0, 3, 0});
    EXPECT_EQ(transcribe(reordered, Search::Free), reordered.recording.transcript.steps);
    EXPECT_THAT(known, testing::Contains(transcribe(reordered, Search::Known)));
    const Filmed usual = studio.film({2, 3, 0, 1, 2, 3, 0, 1});
    EXPECT_EQ(transcribe(usual, Search::Known), usual.recording.transcript.steps);
}

TEST_F(Training, LabelledFramesTeachThePapersModelAndItsAblations) {
    recordings.clear();
    for (Filmed& filmed : studio.filmMany(static_cast<int>(folds.size()), 5, kVerbs)) {
        for (StepIndex step; const FrameRange frames : filmed.truth) {
            filmed.recording.transcript.pins.push_back({step, alignment::PinEdge::Inside, frames.start + 3});
            filmed.recording.transcript.pins.push_back({step, alignment::PinEdge::Inside, frames.end - 4});
            ++step;
        }
        recordings.push_back(filmed.recording);
    }
    Recipe paper = paperRecipe();
    paper.width = 16;
    paper.learningRate = 0.02F;
    const Filmed unseen = studio.film({3, 1, 0, 2, 1, 3});
    for (const Recipe& recipe : {paper, withoutDiscrimination(paper), withoutRelaxation(paper)}) {
        EXPECT_GT(accuracyOn(trained(recipe), unseen), 0.75) << recipe.hinge << ' ' << recipe.gamma;
    }
}

TEST_F(Training, CarriesOnFromAnyPointToTheSameBits) {
    const Model whole = trained({.epochs = 4});
    Model model = blank(whole.recipe);
    const Observer impatient{[](double share) {
        if (share > 0.7) {
            throw std::range_error("stop");
        }
    }};
    EXPECT_THROW(train(model, recordings, folds, DeviceChoice::Cpu, impatient), std::range_error);
    EXPECT_EQ(model.losses.size(), 2);
    Model stale = model;
    train(model, recordings, folds);
    EXPECT_EQ(model.losses, whole.losses);
    EXPECT_EQ(model.members[1].weights, whole.members[1].weights);
    EXPECT_NE(trained({.epochs = 4, .seed = 2}).members[1].weights, whole.members[1].weights);

    recordings[0] = studio.film({0, 1}).recording;
    EXPECT_THROW(train(stale, recordings, folds), OtherRecordings);
}

TEST_F(Training, NothingOfAFoldReachesItsOwnNetwork) {
    const Model before = trained({.epochs = 2});
    recordings[1] = studio.film({3, 2, 1}).recording;
    const Model after = trained({.epochs = 2});
    EXPECT_EQ(after.members[folds[1]].weights, before.members[folds[1]].weights);
    EXPECT_NE(after.members[folds[0]].weights, before.members[folds[0]].weights);
}

TEST_F(Training, ALossThatRunsAwayIsAnError) {
    EXPECT_THROW(trained({.epochs = 2, .learningRate = 1e12F}), Diverged);
}

TEST_F(Training, LearnsAlikeOnCuda) {
    if (const auto reason = whyNoCuda()) {
        GTEST_SKIP() << *reason;
    }
    for (Recipe recipe : {Recipe(), paperRecipe()}) {
        recipe.epochs = 1;
        Model model = blank(recipe);
        const DeviceReport used = train(model, recordings, folds, DeviceChoice::Cuda).device;
        EXPECT_EQ(used.fault, std::nullopt);
        EXPECT_TRUE(used.card);
        EXPECT_NEAR(model.losses[0].likelihood, trained(recipe).losses[0].likelihood, 0.05);
    }
}

RC_GTEST_PROP(Grammar, GivesChancesThatSumToOneAndRulesNothingOut,
              (const std::vector<std::vector<std::uint8_t>>& lists, std::uint8_t last)) {
    std::vector<std::vector<alignment::Step>> transcripts;
    for (const auto& list : lists) {
        std::ranges::transform(list, std::back_inserter(transcripts.emplace_back()),
                               [](std::uint8_t label) { return alignment::Step{LabelIndex(label % 5)}; });
    }
    const Grammar grammar(transcripts, 6);
    const std::vector<float> costs = grammar.costsAfter(Grammar::after(grammar.start(), LabelIndex(last % 6)));
    RC_ASSERT(std::isfinite(std::ranges::max(costs)));
    RC_ASSERT(std::abs(std::transform_reduce(costs.begin(), costs.end(), 0.0, std::plus(),
                                             [](float cost) { return std::exp(-cost); }) -
                       1) < 1e-4);
}

TEST(Subsampling, ClustersEndWhereTheLookChanges) {
    alignment::Samples samples{Matrix(60, 1)};
    for (Frame frame; frame.value() <= 60; ++frame) {
        samples.edges.push_back(frame);
        samples.times.emplace_back(frame.value());
    }
    std::ranges::fill(samples.values.values().subspan(13, 34), 1.0F);
    EXPECT_EQ(
        poolIntoTicks(samples, Seconds(20), alignment::FeatureKind::General, alignment::Pooling::ByLikeness).edges,
        (std::vector{Frame(0), Frame(13), Frame(47), Frame(60)}));
}

} // namespace
} // namespace warpline::d3tw
