#include "core/use_cases/import_files.h"

#include "core/common/files.h"
#include "core/importing/boxes.h"
#include "core/importing/examples.h"
#include "core/importing/transcript_merger.h"
#include "core/importing/video_merger.h"
#include "core/store/store.h"

#include <algorithm>
#include <mutex>

namespace warpline {
namespace {

bool hasContent(const QString& projectPath) {
    const QFileInfo file(projectPath);
    return file.isDir() || file.size() > 0;
}

/// Fills `probes` as it goes, so that those finished are there even if it is cancelled.
Report probeAll(std::optional<Store>& store, const ImportPlan& plan, QList<Probe>& probes, const Job& job) {
    QHash<VideoId, Video> known;
    for (const AnnotatedVideo& each : store ? store->snapshot().videos : QList<AnnotatedVideo>()) {
        known.insert(each.video.id, each.video);
    }
    std::mutex storeInUse;
    const IndexLookup lookUp = [&](const QString& fingerprint) {
        const std::scoped_lock lock(storeInUse);
        return store ? store->findMedia(fingerprint) : std::nullopt;
    };
    QList<double> sizes;
    for (const PlannedVideo& planned : plan.videos) {
        sizes << static_cast<double>(QFileInfo(planned.mediaPath).size() + QFileInfo(planned.featuresPath).size());
    }
    const std::span<Probe> results(probes);
    return forEachItem(job, Text::tr("Reading videos"), sizes, [&](qsizetype index, const ItemProgress& progress) {
        const auto video = known.constFind(plan.videos[index].known);
        results[index] =
            probeFiles(plan.videos[index], video == known.constEnd() ? nullptr : &*video, lookUp, progress);
    });
}

/// One message for all the features that lack a rate, since one option mends them all.
void requireRate(const ImportPlan& plan, const Project& project, QList<Probe>& probes, Report& report) {
    QSet<QString> knownFeatures;
    for (const AnnotatedVideo& each : project.videos) {
        knownFeatures << each.video.featuresFingerprint;
    }
    QStringList paths;
    for (qsizetype index = 0; index < probes.size(); ++index) {
        Probe& probe = probes[index];
        if (!plan.featureRate && plan.videos[index].needsRate && probe.succeeded &&
            !knownFeatures.contains(probe.featuresFingerprint)) {
            probe.succeeded = false;
            paths << plan.videos[index].featuresPath;
        }
    }
    if (!paths.isEmpty()) {
        const QString several = Text::tr("%1 and %2 more").arg(paths.front(), QString::number(paths.size() - 1));
        report.failures << missingRate(paths.size() == 1 ? paths.front() : several).message();
    }
}

void commit(Store& store, const ImportPlan& plan, const QList<Probe>& probes, const QList<Example>& examples,
            ImportResult& result) {
    const Project project = store.snapshot();
    Edit edit(Text::tr("Import"));
    VideoMerger videos(project, plan, probes);
    TranscriptMerger transcripts(project.labels, plan.vocabulary);
    const auto mergeOne = [&](qsizetype index) {
        const Probe& probe = probes[index];
        result.report.add(probe.report);
        const auto [before, video] = videos.merge(index, result.report);
        if (!probe.mediaFingerprint.isEmpty() && project.resolve(video.mediaPath) == plan.videos[index].mediaPath) {
            store.saveMedia(probe.mediaFingerprint, probe.index);
        }
        if (before == nullptr) {
            edit.add(video);
            ++result.videosAdded;
        } else if (const Video& old = before->video; video != old) {
            edit.replace(old, video);
            ++result.videosUpdated;
            if (video.mediaFingerprint != old.mediaFingerprint ||
                video.featuresFingerprint != old.featuresFingerprint || video.frames != old.frames) {
                store.dropAlignments(video.id);
            }
        }
        const AnnotatedVideo annotated{video, before != nullptr ? before->tiers : QList<Annotation>()};
        result.transcripts += transcripts.merge(edit, annotated, plan.videos[index].transcripts, result.report);
    };
    for (qsizetype index = 0; index < probes.size(); ++index) {
        if (probes[index].succeeded) {
            result.report.attempt([&] { mergeOne(index); });
        }
    }
    transcripts.finish(edit);
    result.vocabulary =
        std::ranges::count_if(edit.of<Label>(), [](const auto& change) { return change.latest().inVocabulary; });
    for (const Change<Video>& change : edit.of<Video>()) {
        result.featureWidth = std::max(result.featureWidth, change.latest().featureWidth);
    }
    mergeExamples(edit, project, examples);
    result.examples = edit.of<Example>().size();
    QSet<QString> videoPaths;
    std::ranges::for_each(edit.of<Video>(), [&](const Change<Video>& change) {
        videoPaths << project.resolve(change.latest().mediaPath);
    });
    dropStaleExamples(edit, project, plan.exampleFolders, videoPaths);
    result.examplesDropped = edit.of<Example>().size() - result.examples;
    store.history().commit(edit);
    result.boxes = plan.boxTables.isEmpty() ? 0 : importBoxes(store, plan.boxTables, result.report);
}

} // namespace

QString ImportResult::summary() const {
    const QString lists =
        transcripts == 1 ? Text::tr("1 transcript") : Text::tr("%n transcripts", nullptr, transcripts);
    QStringList parts{videosAdded + transcripts == 0
                          ? Text::tr("No new videos or transcripts.")
                          : Text::tr("Imported %1 and %2.").arg(countOfVideos(videosAdded), lists)};
    if (examples + boxes > 0 && videosAdded + transcripts == 0) {
        parts.clear();
    }
    if (examples > 0) {
        parts << Text::tr("Imported %1.").arg(countOfExamples(examples));
    }
    if (examplesDropped > 0) {
        parts << Text::tr("Dropped %1, gone or now videos.").arg(countOfExamples(examplesDropped));
    }
    if (boxes > 0) {
        parts << Text::tr("Boxes: %1.").arg(boxes);
    }
    if (videosUpdated > 0) {
        parts << Text::tr("Updated %1.").arg(countOfVideos(videosUpdated));
    }
    if (vocabulary > 0) {
        parts << Text::tr("Labels from the vocabulary: %1.").arg(vocabulary);
    }
    if (featureWidth > 0) {
        parts << Text::tr("The features are %1 wide.").arg(featureWidth);
    }
    return parts.join(u' ');
}

ImportPlan previewImport(const QString& projectPath, const ImportRequest& request) {
    return planImport(hasContent(projectPath) ? Store(projectPath).snapshot() : Project{absolutePath(projectPath)},
                      request);
}

ImportResult importFiles(const QString& projectPath, const ImportPlan& plan, const Job& job) {
    ImportResult result{.report = plan.report};
    std::optional<Store> store;
    if (hasContent(projectPath)) {
        store.emplace(projectPath);
    }
    QList<Probe> probes(plan.videos.size());
    QList<Example> examples;
    bool wasCancelled = false;
    try {
        result.report.add(probeAll(store, plan, probes, job));
        examples = probeExamples(plan.examples, job, result.report);
    } catch (const Cancelled&) {
        wasCancelled = true;
    }
    requireRate(plan, store ? store->snapshot() : Project(), probes, result.report);

    if (std::ranges::any_of(probes, &Probe::succeeded) || !plan.vocabulary.isEmpty() || !examples.isEmpty() ||
        (store && !plan.boxTables.isEmpty())) {
        Store& target = store ? *store : store.emplace(projectPath, Store::IfMissing::Create);
        target.atomically([&] { commit(target, plan, probes, examples, result); });
    } else if (!plan.boxTables.isEmpty()) {
        result.report.fail(plan.boxTables.first(), Text::tr("needs a project with its videos or examples."));
    }
    if (wasCancelled) {
        throw Cancelled();
    }
    return result;
}

} // namespace warpline
