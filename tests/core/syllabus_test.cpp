#include "core/placing/syllabus.h"
#include "support/scratch.h"

namespace warpline {
namespace {

/// A hundred tiers of four steps. All are of one common label, but for one step of tier 37 and one of tier 80.
Cohort crowdOfTiers() {
    const LabelId common = LabelId::create();
    Cohort cohort;
    for (int index = 0; index < 100; ++index) {
        Annotation annotation{{TierId::create()}};
        annotation.steps = QList<Step>(4, {.label = common});
        annotation.steps[2].label = index == 37 || index == 80 ? LabelId::create() : common;
        cohort.footage.emplace_back(Video(), annotation.tier);
        cohort.tiers << annotation;
    }
    return cohort;
}

std::vector<qsizetype> chosenFrom(const Cohort& cohort, qsizetype mostSteps) {
    std::vector<qsizetype> places;
    const auto idOf = [](const Annotation& annotation) { return annotation.tier.id; };
    for (const Annotation& each : syllabusOf(cohort, mostSteps).tiers) {
        places.push_back(std::ranges::find(cohort.tiers, idOf(each), idOf) - cohort.tiers.begin());
    }
    return places;
}

TEST(Syllabus, IsEverythingThatFitsAndNeverEmpty) {
    EXPECT_THAT(chosenFrom(crowdOfTiers(), 400), testing::SizeIs(100));
    EXPECT_THAT(chosenFrom(crowdOfTiers(), 399), testing::SizeIs(99));
    EXPECT_THAT(chosenFrom(crowdOfTiers(), 1), testing::SizeIs(1));
}

TEST(Syllabus, HasThePinnedTiersAndTheRareLabels) {
    Cohort cohort = crowdOfTiers();
    cohort.tiers[11].steps[1].start = Frame(5);
    EXPECT_THAT(chosenFrom(cohort, 12), testing::ElementsAre(11, 37, 80));
}

TEST(Syllabus, KeepsRoomForRareLabelsAmongManyPinnedTiers) {
    Cohort cohort = crowdOfTiers();
    for (int index = 0; index < 30; ++index) {
        cohort.tiers[index].steps[1].start = Frame(5);
    }
    EXPECT_THAT(chosenFrom(cohort, 40), testing::AllOf(testing::SizeIs(10), testing::IsSupersetOf({37, 80})));
}

} // namespace
} // namespace warpline
