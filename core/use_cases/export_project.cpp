#include "core/use_cases/export_project.h"

#include "core/common/files.h"
#include "core/formats/export_folder.h"

#include <algorithm>

namespace warpline {
namespace {

const ExportFormat& formatNamed(const QString& name) {
    const auto found = std::ranges::find(exportFormats(), name, &ExportFormat::name);
    if (found == exportFormats().end()) {
        throw Failure(Text::tr("There is no format named \"%1\".").arg(name));
    }
    return *found;
}

QStringList sourcesOf(const Project& project) {
    QStringList sources{project.path};
    for (const auto& [video, tiers] : project.videos) {
        sources << project.resolve(video.mediaPath) << project.resolve(video.featuresPath);
    }
    return sources;
}

/// The segments to write, counted into `result`. Nothing if the tier is left out.
std::optional<QList<Segment>> selectSegments(const Video& video, const Annotation& annotation,
                                             const ExportRequest& request, const ExportFormat& format,
                                             ExportResult& result) {
    const std::int64_t unreviewed = video.frames - reviewedFrames(annotation, video.end());
    if (request.confirmedOnly && format.labelsEveryFrame && unreviewed > 0) {
        result.report.warn(video.name, Text::tr("was left out, because this format cannot mark time as unreviewed."));
        return std::nullopt;
    }
    QList<Segment> segments = segmentsOf(annotation, video);
    // A tier that is coded by hand has no suggestions, only perhaps a segment that is still running.
    const bool takesSuggestions = !request.confirmedOnly && annotation.tier.complete && !annotation.steps.isEmpty();
    if (takesSuggestions && (!isPlaced(annotation) || segments.isEmpty())) {
        result.report.fail(video.name, Text::tr("was left out, because it has not been aligned."));
        return std::nullopt;
    }
    if (takesSuggestions && unreviewed > 0 && !annotation.isAligned()) {
        result.report.warn(video.name, Text::tr("was changed after it was aligned. Align again for the best result."));
    }
    segments.removeIf(
        [&](const Segment& segment) { return segment.frames.empty() || (!takesSuggestions && !segment.confirmed); });
    result.frames += video.frames;
    result.unreviewedFrames += unreviewed;
    return segments.isEmpty() && annotation.marks.isEmpty() && request.confirmedOnly ? std::nullopt
                                                                                     : std::optional(segments);
}

} // namespace

QString ExportResult::summary() const {
    const QString where = Text::tr("Exported %1 to %2.").arg(countOfVideos(videos), folder);
    if (unreviewedFrames == 0) {
        return Text::tr("%1 A person has reviewed all of it.").arg(where);
    }
    return Text::tr("%1 No person has reviewed %2 of it (%3 of %4 frames).")
        .arg(where, percentText(unreviewedFrames, frames), QString::number(unreviewedFrames), QString::number(frames));
}

ExportResult exportProject(Store& store, const ExportRequest& request, const Job& job) {
    const ExportFormat& format = formatNamed(request.format);
    const Project project = store.snapshot();
    project.requireTier(request.tier);

    ExportResult result{request.folder};
    QList<ExportedTier> tiers;
    for (const AnnotatedVideo& each : project.videos) {
        job.progress(Text::tr("Exporting"),
                     static_cast<double>(&each - project.videos.data()) / static_cast<double>(project.videos.size()));
        const bool takesEveryTier = request.tier.isEmpty() && !format.labelsEveryFrame;
        const qsizetype before = tiers.size();
        for (const Annotation& annotation : each.tiers) {
            const bool isBlank = annotation.steps.isEmpty() && (annotation.marks.isEmpty() || format.labelsEveryFrame);
            if (isBlank || (!takesEveryTier && &annotation != each.tier(request.tier))) {
                continue;
            }
            if (const auto segments = selectSegments(each.video, annotation, request, format, result)) {
                const QString media = each.video.hasMedia() ? project.resolve(each.video.mediaPath) : QString();
                const QDir home = QFileInfo(absolutePath(request.folder) + u'/' + each.video.name).dir();
                tiers.append({each.video.name, annotation.tier.name, store.indexOf(each.video).times, *segments,
                              annotation.marks, media, home.relativeFilePath(media)});
            }
        }
        result.videos += tiers.size() > before ? 1 : 0;
    }
    if (tiers.isEmpty()) {
        throw Failure(project.path, request.confirmedOnly ? Text::tr("has no confirmed work that this format can hold.")
                                                          : Text::tr("has nothing to export yet. Align it first."));
    }

    const QJsonObject facts{{u"frames"_s, static_cast<qint64>(result.frames)},
                            {u"unreviewed_frames"_s, static_cast<qint64>(result.unreviewedFrames)},
                            {u"confirmed_only"_s, request.confirmedOnly}};
    writeExportFolder({request.folder, request.format, request.mayOverwrite, sourcesOf(project)},
                      format.write(tiers, project.labels, result.report), facts, job);
    return result;
}

} // namespace warpline
