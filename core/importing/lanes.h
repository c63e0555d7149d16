#pragma once

#include "core/annotation/project.h"
#include "core/formats/annotation_file.h"
#include "core/media/frame_times.h"

namespace warpline {

/// What a file's times are taken for.
enum class TimesAre {
    Exact,
    Rough,   ///< Hints for the aligner.
    Ignored, ///< Only the order counts.
};

/// Tools that decode a video themselves may count this many more or fewer.
constexpr std::int64_t kFewFrames = 8;

/// Steps that do not overlap.
struct Lane {
    QList<Step> steps;
    QHash<StepId, Suggestion> places;
    Frame reached;
};

/// A written tier in one video's frames and the project's labels.
struct Lanes {
    QList<Lane> lanes;
    QList<Mark> marks;
    qsizetype outside = 0;  ///< The entries that were left out for lying outside the video or ending before they start.
    qsizetype cutShort = 0; ///< Those that end at a frame which the video is far from having.
};

/// Remembers what each text is, since a large file repeats a few many times.
class LabelFinder {
public:
    explicit LabelFinder(const QList<Label>& labels) : book(labels) {}

    struct Found {
        LabelId label; ///< Unset for a gap, and for text that cannot be a label.
        bool isGap = false;
    };
    Found find(const QString& text, bool isEvent);

    LabelBook book;

private:
    QHash<QString, Found> found_;
};

/// Checks that the frames which a file counts are the video's own. If they are not, it turns them into times by `rate`,
/// or throws.
void fitFrames(WrittenTier& written, const FrameTimes& times, std::optional<double> rate);

/// Throws a Failure if too many entries overlap.
Lanes lanesOf(const WrittenTier& written, const FrameTimes& times, TimesAre use, LabelFinder& labels);

} // namespace warpline
