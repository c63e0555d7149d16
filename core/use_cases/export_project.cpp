#include "core/use_cases/export_project.h"

#include "core/common/files.h"
#include "core/features/samples.h"
#include "core/formats/export_folder.h"
#include "core/formats/milliseconds.h"
#include "core/formats/writers/frame_features.h"

#include <QJsonArray>

#include <algorithm>

namespace warpline {
namespace {

/// Gathers the tiers that an export writes, and counts them into its result.
class TierGatherer {
public:
    TierGatherer(Store& store, const Project& project, const ExportRequest& request, const ExportFormat& format,
                 ExportResult& result)
        : store_(store), project_(project), request_(request), format_(format), result_(result) {}

    QList<ExportedTier> run(const Job& job) && {
        for (double done = 0; const AnnotatedVideo& each : project_.videos) {
            job.progress(Text::tr("Collecting"), done++ / static_cast<double>(project_.videos.size()));
            const qsizetype before = tiers_.size();
            result_.report.attempt([&] { addVideo(each); });
            result_.videos += tiers_.size() > before ? 1 : 0;
        }
        return std::move(tiers_);
    }

private:
    using enum ExportFormat::Of;

    void addVideo(const AnnotatedVideo& video) {
        std::optional<MediaIndex> index;
        for (const Annotation& annotation : video.tiers) {
            const bool hasContent =
                !annotation.steps.isEmpty() || (!annotation.marks.isEmpty() && format_.of == Segments);
            ExportedTier tier{.video = video.video.name,
                              .tier = annotation.tier.name,
                              .marks = annotation.marks,
                              .record = video.video,
                              .annotation = annotation};
            if (format_.takes(video, annotation, request_.tier) && (hasContent || format_.of == Everything) &&
                selectSegments(tier)) {
                addMedia(tier, index ? *index : index.emplace(store_.indexOf(video.video)));
                tiers_ << tier;
                if (!tier.annotation.steps.isEmpty() || format_.of != Everything) {
                    result_.frames += video.video.frames;
                    result_.unreviewedFrames += video.video.frames - reviewedFrames(annotation, video.video.end());
                }
            }
        }
    }

    void addMedia(ExportedTier& tier, const MediaIndex& index) const {
        tier.times = index.times;
        tier.media = tier.record.hasMedia() ? project_.resolve(tier.record.mediaPath) : QString();
        tier.relativeMedia =
            QFileInfo(absolutePath(request_.folder) + u'/' + tier.video).dir().relativeFilePath(tier.media);
        if (format_.of == Pictures) {
            if (!tier.record.hasMedia()) {
                throw Failure(tier.video, Text::tr("was left out, because it has features and no pictures."));
            }
            tier.media = playableMediaPath(project_, tier.record, index);
            tier.index = index;
        }
    }

    /// Returns false if the tier is left out.
    bool selectSegments(ExportedTier& tier) {
        const Video& video = tier.record;
        Annotation& annotation = tier.annotation;
        const bool isReviewed = reviewedFrames(annotation, video.end()) == video.frames;
        if ((request_.confirmedOnly || project_.isBlind) && format_.of == EveryFrame && !isReviewed) {
            result_.report.warn(video.name,
                                Text::tr("was left out, because this format cannot mark time as unreviewed."));
            return false;
        }
        // A tier that is coded by hand has no suggestions, only perhaps a segment that is still running.
        const bool takesSuggestions =
            !request_.confirmedOnly && !project_.isBlind && annotation.tier.complete && !annotation.steps.isEmpty();
        if (!takesSuggestions) {
            tier.unreviewed = unreviewedRanges(annotation, video.end());
        }
        if (request_.confirmedOnly && annotation.steps.removeIf(std::not_fn(&Step::isConfirmed)) > 0) {
            annotation.tier.complete = false;
        }
        tier.segments = segmentsOf(annotation, video);
        if (takesSuggestions && format_.of != Everything && (!isPlaced(annotation) || tier.segments.isEmpty())) {
            result_.report.fail(video.name, Text::tr("was left out, because it has not been aligned."));
            return false;
        }
        if (takesSuggestions && !isReviewed && isPlaced(annotation) && !annotation.isAligned()) {
            result_.report.warn(video.name,
                                Text::tr("was changed after it was aligned. Align again for the best result."));
        }
        tier.segments.removeIf([&](const Segment& segment) {
            return segment.frames.empty() || (!takesSuggestions && !segment.confirmed);
        });
        return !request_.confirmedOnly || !tier.segments.isEmpty() || !tier.marks.isEmpty();
    }

    Store& store_;
    const Project& project_;
    const ExportRequest& request_;
    const ExportFormat& format_;
    ExportResult& result_;
    QList<ExportedTier> tiers_;
};

/// lossesOf() goes by a video's mean rate. At an uneven one, only the frames' own times show that a boundary moves.
bool movesUnforeseen(const ExportedTier& tier, std::int64_t grain) {
    const auto survives = [&](const Segment& each) {
        return survivesRounding(tier.times, each.frames.start, grain) &&
               survivesRounding(tier.times, each.frames.end, grain);
    };
    return grain > 0 && !isTooShortForGrain(tier.record.timeOf(1), grain) &&
           !std::ranges::all_of(tier.segments, survives);
}

void warnOfLimits(const ExportFormat& format, const QList<ExportedTier>& tiers, Report& report) {
    for (const ExportedTier& tier : tiers) {
        if (movesUnforeseen(tier, format.grain)) {
            report.warn(tier.video, Text::tr("has frames too short for this format's times, so some boundaries move."));
        }
        if (format.name == u"mstcn" && tier.video.contains(u'.')) {
            report.warn(tier.video, Text::tr("MS-TCN's own code cannot read a video name with a dot in it."));
        }
    }
}

QJsonObject openTiersAmong(const QList<ExportedTier>& tiers) {
    QMap<QString, QStringList> names;
    for (const ExportedTier& tier : tiers) {
        if (!tier.unreviewed.isEmpty()) {
            names[tier.video].append(tier.tier);
        }
    }
    QJsonObject open;
    for (const auto& [video, ofVideo] : names.asKeyValueRange()) {
        open.insert(video, QJsonArray::fromStringList(ofVideo));
    }
    return open;
}

QList<ExportedFile> featureFiles(Store& store, const Project& project, const QList<ExportedTier>& tiers) {
    // All videos need the same width, so appearance goes in only where all have it.
    const bool hasAppearance = std::ranges::all_of(tiers, [&](const ExportedTier& tier) {
        return !tier.record.hasFeatures() &&
               !needsAnalysis(project, {tier.record, tier.annotation.tier}, Measure::Appearance);
    });
    QList<ExportedFile> files;
    for (const ExportedTier& tier : tiers) {
        if (tier.record.featureWidth != tiers.first().record.featureWidth) {
            throw Failure(tier.video,
                          Text::tr("has features of another kind than \"%1\", so they cannot be trained on together.")
                              .arg(tiers.first().video));
        }
        files.append({u"features/%1.npy"_s.arg(tier.video),
                      {},
                      [&, hasAppearance](const QString& path, const ItemProgress& progress) {
                          const Footage footage(tier.record, tier.annotation.tier);
                          const FeatureLoader loader{project, footage, store.indexOf(tier.record), threadsForEachOf(1),
                                                     progress};
                          std::vector<alignment::Samples> parts{loader.motionOrOwn()};
                          if (hasAppearance) {
                              parts.push_back(loader.appearance(nullptr));
                          }
                          writeFrameFeatures(path, parts, tier.times.count());
                      }});
    }
    return files;
}

} // namespace

QString ExportResult::summary() const {
    if (videos == 0) {
        return Text::tr("Exported the labels to %1.").arg(folder);
    }
    const QString where = Text::tr("Exported %1 to %2.").arg(countOfVideos(videos), folder);
    if (unreviewedFrames == 0) {
        return Text::tr("%1 A person has reviewed all of it.").arg(where);
    }
    return Text::tr("%1 Of that, %2 has not been reviewed (%3 of %4 frames).")
        .arg(where, percentText(unreviewedFrames, frames), QString::number(unreviewedFrames), QString::number(frames));
}

ExportResult exportProject(Store& store, const Project& project, const ExportRequest& request, const Job& job) {
    const ExportFormat& format = exportFormatNamed(request.format);
    project.requireTier(request.tier);
    if (request.withFeatures && format.name != u"mstcn") {
        throw Failure(Text::tr("Features go only with the format mstcn."));
    }
    ExportResult result{request.folder};
    const bool isOfLabels = format.of == ExportFormat::Of::Labels;
    const QList<ExportedTier> tiers =
        isOfLabels ? QList<ExportedTier>() : TierGatherer(store, project, request, format, result).run(job);
    if (tiers.isEmpty() && !isOfLabels) {
        if (format.of == ExportFormat::Of::Pictures && !result.report.failures.isEmpty()) {
            throw Failure(result.report.failures.first());
        }
        throw Failure(project.path, request.confirmedOnly ? Text::tr("has no confirmed work that this format can hold.")
                                                          : Text::tr("has nothing to export yet. Align it first."));
    }
    warnOfLimits(format, tiers, result.report);
    QList<ExportedFile> files = format.write(tiers, project.labels);
    if (request.withFeatures) {
        files << featureFiles(store, project, tiers);
    }
    const QJsonObject facts{{u"frames"_s, static_cast<qint64>(result.frames)},
                            {u"unreviewed_frames"_s, static_cast<qint64>(result.unreviewedFrames)},
                            {u"open_tiers"_s, openTiersAmong(tiers)},
                            {u"confirmed_only"_s, request.confirmedOnly}};
    writeExportFolder({request.folder, request.format, request.mayOverwrite, sourcesOf(project)}, files, facts, job);
    result.report.dropRepeats();
    return result;
}

} // namespace warpline
