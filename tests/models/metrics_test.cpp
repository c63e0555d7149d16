#include "models/metrics/segmentation.h"

#include <gmock/gmock.h>

#include <string_view>

namespace warpline::metrics {
namespace {

/// One letter a frame, with '.' for background.
Comparison compare(std::string_view predicted, std::string_view truth) {
    return {std::vector<LabelIndex>(predicted.begin(), predicted.end()),
            std::vector<LabelIndex>(truth.begin(), truth.end())};
}

Scores scoreOf(const std::vector<Comparison>& videos) {
    return score(videos, LabelIndex('.'));
}

TEST(Metrics, MatchValuesWorkedOutOnPaper) {
    const Scores scores = scoreOf({compare(".aaaacbbb.", "..aabbbb..")});
    EXPECT_DOUBLE_EQ(scores.accuracy, 60);
    EXPECT_DOUBLE_EQ(scores.accuracyWithoutBackground, 100 * 4.0 / 6);
    EXPECT_NEAR(scores.edit, 100 * 2.0 / 3, 1e-9);
    EXPECT_DOUBLE_EQ(scores.unitAccuracy, 50);
    EXPECT_THAT(scores.f1, testing::ElementsAre(80, 80, 40));
    EXPECT_DOUBLE_EQ(scores.intersectionOverUnion, 100 * (2.0 / 4 + 2.0 / 5) / 2);
    EXPECT_DOUBLE_EQ(scores.intersectionOverDetection, 100 * (2.0 / 4 + 2.0 / 3) / 2);
}

TEST(Metrics, ATrueSegmentIsFoundOnlyOnce) {
    EXPECT_DOUBLE_EQ(scoreOf({compare("aa.aa", "aaaaa")}).f1[0], 100 * 2.0 / 3);
}

TEST(Metrics, AccuracyPoolsFramesButEditAveragesVideos) {
    const Scores scores = scoreOf({compare("aaa", "aaa"), compare("b", "c")});
    EXPECT_DOUBLE_EQ(scores.accuracy, 75);
    EXPECT_DOUBLE_EQ(scores.edit, 50);
}

TEST(Metrics, BackgroundAloneGivesNumbers) {
    const Scores scores = scoreOf({compare("...", "...")});
    EXPECT_EQ(scores.accuracy, 100);
    EXPECT_EQ(scores.edit, 100);
    EXPECT_EQ(scores.f1[2], 0);
    EXPECT_EQ(scores.intersectionOverUnion, 0);
}

TEST(Metrics, RefuseDifferentLengths) {
    EXPECT_THROW(scoreOf({compare("aa", "a")}), std::invalid_argument);
}

} // namespace
} // namespace warpline::metrics
