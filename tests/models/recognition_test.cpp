#include "models/dark/trainer.h"
#include "models/metrics/recognition.h"
#include "models/no_cuda.h"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <random>

namespace warpline::dark {
namespace {

using metrics::SeenUnseenCurve;
using metrics::Standing;

RC_GTEST_PROP(SeenUnseenCurve, AgreesWithRankingAtEachBias, ()) {
    std::mt19937 random(*rc::gen::arbitrary<unsigned>());
    const std::size_t top = 1 + random() % 3;
    const std::vector standings{Standing::Seen,   Standing::Seen,   Standing::Seen,    Standing::Unseen,
                                Standing::Unseen, Standing::Unseen, Standing::Excluded};
    std::vector<std::vector<float>> scores(12, std::vector<float>(standings.size()));
    SeenUnseenCurve curve(top);
    for (std::size_t row = 0; row < scores.size(); ++row) {
        std::ranges::generate(scores[row], [&] { return std::generate_canonical<float, 24>(random); });
        curve.add(scores[row], standings, row % 6);
    }
    double area = 0;
    double unseenBefore = 0;
    for (const SeenUnseenCurve::Point& point : curve.points()) {
        const double bias = std::isnan(point.bias) ? 0 : std::clamp(point.bias, -2.0, 2.0);
        std::array<double, 2> right{};
        for (std::size_t row = 0; row < scores.size(); ++row) {
            const auto biased = [&](std::size_t index) { return scores[row][index] + (index >= 3 ? bias : 0); };
            const auto ahead = std::ranges::count_if(std::array{0, 1, 2, 3, 4, 5},
                                                     [&](int other) { return biased(other) > biased(row % 6); });
            right.at(row % 6 / 3) += std::cmp_less(ahead, top) ? 1.0 / 6 : 0;
        }
        RC_ASSERT(std::abs(point.seen - right[0]) + std::abs(point.unseen - right[1]) < 1e-9);
        area += right[0] * (right[1] - std::exchange(unseenBefore, right[1]));
    }
    RC_ASSERT(std::abs(curve.area() - area) < 1e-9);
}

TEST(RankingMetrics, GiveTheValuesWorkedOutByHand) {
    EXPECT_DOUBLE_EQ(metrics::averagePrecision(std::vector{4.0F, 3.0F, 2.0F, 1.0F}, {true, false, true, false}),
                     (1 + 2.0 / 3) / 2);
    EXPECT_DOUBLE_EQ(metrics::averagePrecision(std::vector{1.0F, 1.0F}, {true, false}), 0.5);
    EXPECT_NEAR(metrics::rankCorrelation(std::vector{1.0F, 2.0F, 2.0F, 9.0F}, std::vector{1.0F, 3.0F, 2.0F, 4.0F}),
                0.9487, 1e-4);
}

TEST(Neighbourhoods, TwoWayTakesDescendantsAndThenAncestorsEvenRoundACycle) {
    Words words{2, Matrix(4, 1), {{Node(0), Node(2)}, {Node(2), Node(3)}, {Node(1), Node(0), false}}};
    using testing::UnorderedElementsAre;
    EXPECT_THAT(neighbourhoodsOf(words, Propagation::TwoWay)[0][3], UnorderedElementsAre(0, 2, 3));
    EXPECT_THAT(neighbourhoodsOf(words, Propagation::TwoWay)[1][0], UnorderedElementsAre(0, 1, 2, 3));
    EXPECT_THAT(neighbourhoodsOf(words, Propagation::OneWay)[1][0], UnorderedElementsAre(0, 1, 2));
    EXPECT_THAT(neighbourhoodsOf(words, Propagation::None)[0][0], UnorderedElementsAre(0));
    words.links.push_back({Node(3), Node(0)});
    EXPECT_THAT(neighbourhoodsOf(words, Propagation::TwoWay)[1][3], UnorderedElementsAre(0, 2, 3));
}

/// Six verbs and six nouns, each with a look and a meaning of its own. The last of each looks like the first.
class Recognition : public testing::Test {
protected:
    static constexpr std::int64_t kWords = 6;
    static constexpr std::int64_t kWidth = 48;

    Recognition() {
        for (const Part part : kParts) {
            looks_[part] = noise(kWords);
            addScaled(looks_[part].row(kWords - 1), looks_[part].row(0), 2);
            looks_[part] = withUnitRows(looks_[part]);
            knowledge.words[part] = {kWords, noise(kWords), {}, Matrix(kWords, 0)};
            knowledge.affordance.maps[part] = Matrix(kWidth, kWidth);
        }
    }

    /// Each part's features also show `leak` of the other part.
    Examples examplesOf(const std::vector<std::vector<Pair>>& actions, float leak = 0) {
        Examples examples{.actions = actions, .groups = std::vector<std::size_t>(actions.size())};
        for (const Part part : kParts) {
            Views& views = examples.sights[part] = {noise(std::ssize(actions)), Matrix(std::ssize(actions), 0)};
            for (std::int64_t row = 0; row < views.features.rows(); ++row) {
                for (const Pair& pair : actions[row]) {
                    addScaled(views.features.row(row), looks_[part].row(pair[part].value()), 1.5F);
                    addScaled(views.features.row(row), looks_[otherThan(part)].row(pair[otherThan(part)].value()),
                              leak);
                }
            }
        }
        return examples;
    }

    /// Of the first five words, but for those on the diagonal.
    Examples usualExamples() {
        std::vector<std::vector<Pair>> actions;
        for (std::int64_t index = 0; index < 150; ++index) {
            if (index % 5 != index / 5 % 5) {
                actions.push_back({{Node(index % 5), Node(index / 5 % 5)}});
            }
        }
        return examplesOf(actions);
    }

    Model trained(const Examples& examples, const Recipe& recipe = {}) {
        return Trainer(knowledge, *networks, [](double) {}).train(examples, recipe);
    }

    Scores scoresOf(const Model& model, const std::vector<Pair>& shown) {
        Scores found;
        Scorer(model, knowledge).score(examplesOf({shown}).sights, [&](std::int64_t, const Scores& scores) {
            found = scores;
        });
        return found;
    }

    static Pair bestOf(const Scores& scores) {
        const std::int64_t cell = std::ranges::max_element(scores.pairs.values()) - scores.pairs.values().begin();
        return {Node(cell / kWords), Node(cell % kWords)};
    }

    Knowledge knowledge;
    std::unique_ptr<Networks> networks = loadNetworks(DeviceChoice::Cpu);

private:
    Matrix noise(std::int64_t rows) {
        Matrix values(rows, kWidth);
        std::ranges::generate(values.values(), [this] { return std::normal_distribution<float>()(random_); });
        return withUnitRows(values);
    }

    std::mt19937 random_;
    ByPart<Matrix> looks_;
};

TEST_F(Recognition, NamesPairsThatItHasNotSeenTogetherUnlessTheyAreImpossible) {
    const Model model = trained(usualExamples());
    const Pair fresh{Node(2), Node(2)};
    EXPECT_EQ(bestOf(scoresOf(model, {{Node(1), Node(3)}})), (Pair{Node(1), Node(3)}));
    knowledge.verdicts[fresh] = true;
    EXPECT_EQ(bestOf(scoresOf(model, {fresh})), fresh);
    knowledge.verdicts[fresh] = false;
    EXPECT_EQ(scoresOf(model, {fresh}).pairs(2, 2), -std::numeric_limits<float>::infinity());
}

TEST_F(Recognition, AnUnseenWordBorrowsFromTheWordThatItIsLinkedTo) {
    const Examples examples = usualExamples();
    for (const Propagation propagation : {Propagation::OneWay, Propagation::TwoWay}) {
        for (const std::int64_t lender : {0, 3}) {
            knowledge.words.noun.links = {{Node(kWords - 1), Node(lender)}};
            const Matrix classes =
                trained(examples, {.propagation = {propagation, propagation}}).branches.noun.classifier.classes;
            EXPECT_GT(dot(classes.row(kWords - 1), classes.row(lender)), 0.7);
            EXPECT_LT(dot(classes.row(kWords - 1), classes.row(3 - lender)), 0.3);
        }
    }
}

TEST_F(Recognition, TheAdversaryHidesTheNounFromTheVerbsFeatures) {
    const Examples examples = examplesOf(usualExamples().actions, 1.5F);
    const auto nounShown = [&](float adversary) {
        const Matrix features = trained(examples, {.adversary = adversary, .epochs = 40})
                                    .branches.verb.classifier.extract(examples.sights.verb.features);
        Matrix sums(kWords, kWidth);
        for (std::int64_t row = 0; row < features.rows(); ++row) {
            addScaled(sums.row(examples.actions[row].front().noun.value()), features.row(row), 1);
        }
        return dot(sums.values(), sums.values());
    };
    EXPECT_LT(nounShown(1), 0.8 * nounShown(0));
}

TEST_F(Recognition, WithSeveralLabelsEachActionOfAClipScoresHigh) {
    std::vector<std::vector<Pair>> actions(125);
    for (std::int64_t index = 0; index < std::ssize(actions); ++index) {
        actions[index] = {{Node(index % 5), Node(index % 5)}, {Node(index / 5 % 5), Node(index / 5 % 5)}};
    }
    const Scores scores =
        scoresOf(trained(examplesOf(actions), {.isMultiLabel = true}), {{Node(1), Node(1)}, {Node(4), Node(4)}});
    EXPECT_GT(std::min(scores.pairs(1, 1), scores.pairs(4, 4)), std::log(0.5));
    EXPECT_LT(std::max(scores.pairs(0, 0), scores.pairs(2, 2)), std::log(0.3));
}

TEST_F(Recognition, TheVisualMappingFindsTheVerbsMeaning) {
    const Model model = trained(usualExamples(), {.visualAffordance = 1});
    std::ranges::copy(knowledge.words.verb.meanings.row(2), knowledge.words.noun.meanings.row(5).begin());
    const auto gainFor = [&](std::int64_t verb) {
        const Scores scores = scoresOf(model, {{Node(verb), Node(0)}});
        return scores.pairs(5, 5) - scores.words.verb[5] - scores.words.noun[5];
    };
    EXPECT_GT(gainFor(2), gainFor(3) + 1) << "only the verb that is seen in the first goes with the noun";
}

TEST_F(Recognition, AffordanceLearnsThePairsThatOccur) {
    const ByPart<Matrix> meanings{knowledge.words.verb.meanings, knowledge.words.noun.meanings};
    for (const bool isWholeTable : {false, true}) {
        const Affordance learned = networks->learnAffordance(
            knowledge.affordance, {meanings, {{Node(0), Node(1)}, {Node(2), Node(3)}}, isWholeTable, 100},
            [](double) {});
        const Matrix table =
            Affordance::table(learned.keysOf(Part::Verb, meanings.verb), learned.keysOf(Part::Noun, meanings.noun));
        EXPECT_GT(std::min(table(0, 1), table(2, 3)), 3 * std::max(table(0, 3), table(2, 1)));
    }
}

TEST_F(Recognition, TheSameSeedGivesTheSameModelAndABadLossIsRefused) {
    const Examples examples = usualExamples();
    EXPECT_EQ(trained(examples).branches.noun.classifier.classes, trained(examples).branches.noun.classifier.classes);
    EXPECT_THROW(trained(examples, {.adversary = std::numeric_limits<float>::infinity()}), Diverged);
    EXPECT_EQ(trained(examples.only(std::array<std::int64_t, 1>{0})).seenPairs.size(), 1);
}

TEST_F(Recognition, LearnsAlikeOnCuda) {
    if (const auto reason = whyNoCuda()) {
        GTEST_SKIP() << *reason;
    }
    const Examples examples = usualExamples();
    const Matrix expected = trained(examples, paperRecipe()).branches.noun.classifier.classes;
    networks = loadNetworks(DeviceChoice::Cuda);
    const Matrix found = trained(examples, paperRecipe()).branches.noun.classifier.classes;
    EXPECT_GT(dot(found.values(), expected.values()), 0.99 * kWords);
    EXPECT_EQ(networks->device().fault, std::nullopt);
    EXPECT_TRUE(networks->device().card);
}

} // namespace
} // namespace warpline::dark
