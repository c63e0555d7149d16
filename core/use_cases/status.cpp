#include "core/use_cases/status.h"

#include "core/annotation/segments.h"
#include "core/common/text.h"

#include <cmath>

namespace warpline {

VideoStatus statusOf(const AnnotatedVideo& video, const QString& tier) {
    const Annotation* annotation = video.tier(tier);
    if (annotation == nullptr || annotation->steps.isEmpty()) {
        return {};
    }
    const std::int64_t reviewed = reviewedFrames(*annotation, video.video.end());
    const Stage placed = annotation->isSuggested() ? Stage::Suggested : Stage::Aligned;
    const Stage unfinished = isPlaced(*annotation) ? placed : Stage::NotAligned;
    return {reviewed == video.video.frames ? Stage::Confirmed : unfinished, annotation->steps.size(), reviewed};
}

QString confirmedShare(const Project& project, const QString& tier) {
    std::int64_t frames = 0;
    std::int64_t reviewed = 0;
    for (const AnnotatedVideo& each : project.videos) {
        const Annotation* annotation = each.tier(tier);
        frames += each.video.frames;
        reviewed += annotation != nullptr ? reviewedFrames(*annotation, each.video.end()) : 0;
    }
    return percentText(reviewed, frames);
}

QString describe(Stage stage) {
    const std::array words{Text::tr("no transcript"), Text::tr("not aligned"), Text::tr("suggested"),
                           Text::tr("aligned"), Text::tr("confirmed")};
    return words.at(static_cast<std::size_t>(stage));
}

QString missingFileOf(const Project& project, const Video& video) {
    for (const QString& stored : {video.mediaPath, video.featuresPath}) {
        if (!stored.isEmpty() && !QFileInfo::exists(project.resolve(stored))) {
            return project.resolve(stored);
        }
    }
    return {};
}

QString clockText(Seconds time, int decimals) {
    const qint64 partsOfSecond = std::llround(std::pow(10, decimals));
    const qint64 parts = std::llround(std::max(time.count(), 0.0) * static_cast<double>(partsOfSecond));
    const qint64 seconds = parts / partsOfSecond;
    const auto padded = [](qint64 value, int width) { return QString::number(value).rightJustified(width, u'0'); };
    const QString minutes = seconds < 3600 ? QString::number(seconds / 60)
                                           : QString::number(seconds / 3600) + u':' + padded(seconds / 60 % 60, 2);
    return minutes + u':' + padded(seconds % 60, 2) +
           (decimals > 0 ? u'.' + padded(parts % partsOfSecond, decimals) : QString());
}

} // namespace warpline
