#include "core/use_cases/comparison.h"

#include "core/annotation/label_name.h"
#include "core/formats/mstcn.h"
#include "core/store/store.h"

#include <algorithm>

namespace warpline {
namespace {

Comparison fromFrameLabels(const QString& folder, const Video& video) {
    const QString path = frameLabelFiles(folder).value(video.name);
    if (path.isEmpty()) {
        throw Failure(folder, Text::tr("has no labels for \"%1\".").arg(video.name));
    }
    const QStringList labels = readFrameLabels(path);
    Comparison comparison{Text::tr("truth")};
    for (qsizetype frame = 0; frame < std::min<qsizetype>(labels.size(), video.frames); ++frame) {
        if (frame == 0 || labels[frame] != labels[frame - 1]) {
            comparison.runs.append({{Frame(frame), Frame(frame)}, labels[frame]});
        }
        ++comparison.runs.last().frames.end;
    }
    comparison.runs.removeIf([](const Comparison::Run& run) { return namesAGap(run.label); });
    return comparison;
}

Comparison fromProject(const QString& path, const Video& video, const QString& tier) {
    const Project other = Store(path).snapshot();
    const auto found = std::ranges::find_if(other.videos, [&](const AnnotatedVideo& each) {
        const bool isSameFilm = video.hasMedia() && each.video.mediaFingerprint == video.mediaFingerprint;
        return (isSameFilm || each.video.name == video.name) && each.video.frames == video.frames &&
               each.tier(tier) != nullptr;
    });
    if (found == other.videos.end()) {
        throw Failure(path, Text::tr("has no labels for \"%1\".").arg(video.name));
    }
    return comparisonOf(QFileInfo(path).completeBaseName(), {found->video, *found->tier(tier)}, other.labelsById());
}

} // namespace

Comparison comparisonOf(const QString& title, const ShownTier& shown, const QHash<LabelId, Label>& labels) {
    Comparison comparison{title};
    for (const Segment& segment : shown.segments) {
        const auto label = labels.constFind(segment.label);
        if (!segment.frames.empty() && label != labels.constEnd()) {
            comparison.runs.append({segment.frames, label->name});
        }
    }
    return comparison;
}

Comparison loadComparison(const QString& source, const Video& video, const QString& tier) {
    return QFileInfo(source).isDir() ? fromFrameLabels(source, video) : fromProject(source, video, tier);
}

} // namespace warpline
