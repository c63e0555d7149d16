#include "core/use_cases/import_annotations.h"

#include "core/annotation/apply_edit.h"
#include "core/common/files.h"
#include "core/importing/annotation_merger.h"
#include "core/importing/scan.h"

#include <QDirIterator>

namespace warpline {
namespace {

QStringList annotationFilesIn(const QStringList& paths) {
    QStringList files;
    for (const QString& given : paths) {
        QStringList found;
        for (QDirIterator walk(absolutePath(given), QDir::Files, QDirIterator::Subdirectories); walk.hasNext();) {
            looksLikeAnnotations(walk.next()) ? found.append(walk.filePath()) : void();
        }
        found.sort();
        files << (QFileInfo(given).isDir() || isFootage(given) ? found : QStringList{absolutePath(given)});
    }
    files.removeDuplicates();
    return files;
}

/// Finds videos by the end of a path, whatever comes before.
class VideoFinder {
public:
    explicit VideoFinder(const Project& project) {
        for (qsizetype index = 0; const AnnotatedVideo& each : project.videos) {
            byName_.insert(pairingKey(each.video.name), index);
            byStem_.insert(pairingKey(each.video.name).section(u'/', -1), index++);
        }
    }

    std::optional<qsizetype> find(const QString& path) const {
        const QString key = pairingKey(path).remove(u"groundtruth/"_s);
        for (QString tail = key; !tail.isEmpty(); tail = tail.section(u'/', 1)) {
            if (byName_.contains(tail)) {
                return byName_[tail];
            }
        }
        const QString stem = key.section(u'/', -1);
        return byStem_.count(stem) == 1 ? std::optional(byStem_.value(stem)) : std::nullopt;
    }

private:
    QHash<QString, qsizetype> byName_;
    QMultiHash<QString, qsizetype> byStem_;
};

/// Also names the tier, if the file's name does, as in NAME.TIER.vtt.
qsizetype videoFor(WrittenTier& tier, const QString& file, const AnnotationRequest& request,
                   const VideoFinder& finder) {
    const QString stem = file.left(file.lastIndexOf(u'.'));
    const bool isTable = file.endsWith(u"sv", Qt::CaseInsensitive) && !tier.video.isEmpty();
    const QStringList clues = isTable ? QStringList{tier.video} : QStringList{stem, tier.video};
    for (const QString& clue : request.video.isEmpty() ? clues : QStringList{request.video}) {
        if (const std::optional<qsizetype> found = finder.find(clue)) {
            return *found;
        }
    }
    const QString ending = QFileInfo(stem).suffix();
    if (const auto found = finder.find(stem.chopped(ending.size() + 1));
        found && !ending.isEmpty() && tier.name.isEmpty() && request.video.isEmpty()) {
        tier.name = ending;
        return *found;
    }
    const QString wanted = request.video.isEmpty() ? QFileInfo(clues.first()).fileName() : request.video;
    throw Failure(Text::tr("there is no video named \"%1\" for it, or there are several. Import the video first, or "
                           "name it with --video.")
                      .arg(wanted));
}

qsizetype importFile(Store& store, Project& project, const VideoFinder& finder, const QString& file,
                     const AnnotationRequest& request, Report& report) {
    QList<WrittenTier> tiers = readAnnotations(file);
    if (std::ranges::all_of(tiers,
                            [](const WrittenTier& tier) { return tier.entries.isEmpty() && tier.points.isEmpty(); })) {
        report.warn(file, Text::tr("holds no annotations."));
    }
    Edit edit(Text::tr("Import %1").arg(QFileInfo(file).fileName()));
    LabelBook labels(project.labels);
    std::map<qsizetype, AnnotationMerger> mergers;
    qsizetype added = 0;
    try {
        for (WrittenTier& tier : tiers) {
            const qsizetype index = videoFor(tier, file, request, finder);
            const AnnotatedVideo& video = project.videos.at(index);
            if (!mergers.contains(index)) {
                mergers.try_emplace(index, video, store.indexOf(video.video).times, labels, edit);
            }
            tier.name = tier.name.isEmpty() ? request.tier : tier.name;
            added += mergers.at(index).merge(tier, file, report);
        }
    } catch (const Failure& failure) {
        throw Failure(file, failure.message());
    }
    labels.addChangesTo(edit);
    store.atomically([&] {
        store.history().commit(edit);
        for (const auto& [index, merger] : mergers) {
            for (const auto& [tier, alignment] : merger.alignments().asKeyValueRange()) {
                store.saveAlignment(tier, alignment);
            }
        }
    });
    applyEdit(project, edit);
    return added;
}

} // namespace

QString AnnotationResult::summary() const {
    return Text::tr("Files of annotations read: %1. New segments and marks: %2.").arg(files).arg(added);
}

AnnotationResult importAnnotations(Store& store, const AnnotationRequest& request, const Job& job) {
    AnnotationResult result;
    const QStringList files = annotationFilesIn(request.paths);
    if (files.isEmpty()) {
        result.report.fail(request.paths.join(u", "_s),
                           Text::tr("holds no timed annotations. Name a table by itself."));
    }
    Project project = store.snapshot();
    const VideoFinder finder(project);
    for (double done = 0; const QString& file : files) {
        job.progress(Text::tr("Importing annotations"), done++ / static_cast<double>(files.size()));
        result.report.attempt([&] {
            result.added += importFile(store, project, finder, file, request, result.report);
            ++result.files;
        });
    }
    return result;
}

} // namespace warpline
