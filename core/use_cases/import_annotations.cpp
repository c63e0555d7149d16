#include "core/use_cases/import_annotations.h"

#include "core/common/files.h"
#include "core/importing/scan.h"

#include <QDirIterator>

#include <future>
#include <ranges>

namespace warpline {
namespace {

QStringList annotationFilesIn(const QStringList& paths) {
    QStringList files;
    for (const QString& given : paths) {
        QStringList found;
        for (QDirIterator walk(absolutePath(given), QDir::Files, QDirIterator::Subdirectories); walk.hasNext();) {
            if (looksLikeAnnotations(walk.next())) {
                found.append(walk.filePath());
            }
        }
        found.sort();
        files << (QFileInfo(given).isDir() || isFootage(given) ? found : QStringList{absolutePath(given)});
    }
    files.removeDuplicates();
    return files;
}

/// On all cores. A file's Failure is thrown when its result is asked for.
std::vector<std::future<AnnotationFile>> readAll(const QStringList& files, const GatheredAnnotations& gathered,
                                                 const AnnotationRequest& request, const Job& job) {
    const auto lengthOf = [&](const QString& video) {
        const std::optional<qsizetype> index = gathered.finder.find(video);
        return index ? std::optional(gathered.project.videos.at(*index).video.duration) : std::nullopt;
    };
    std::vector<std::future<AnnotationFile>> results(files.size());
    forEachItem(job, Text::tr("Importing annotations"), QList<double>(files.size(), 1),
                [&](qsizetype index, const ItemProgress&) {
                    std::packaged_task<AnnotationFile()> task(
                        [&] { return readAnnotations(files[index], {request.rate, lengthOf}); });
                    results[index] = task.get_future();
                    task();
                });
    return results;
}

void commitGathered(Store& store, const GatheredAnnotations& gathered, const QString& description) {
    Edit edit = combined(description, gathered.edits);
    gathered.labels.book.addChangesTo(edit);
    // The first edit of a tier is the one that saw it as it is stored.
    for (const Edit& each : std::views::reverse(gathered.edits)) {
        edit.expectedRevisions.insert(each.expectedRevisions);
    }
    const QSet<TierId> revised = edit.revisedTiers();
    edit.expectedRevisions.removeIf([&](const auto& entry) { return !revised.contains(entry.key()); });
    store.atomically([&] {
        store.history().commit(edit);
        for (const auto& [tier, alignment] : gathered.alignments.asKeyValueRange()) {
            store.saveAlignment(tier, {edit.id, alignment.steps});
        }
    });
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
    GatheredAnnotations gathered(store.snapshot());
    if (request.times != TimesAre::Ignored) {
        gathered.project.requireSighted();
    }
    std::vector<std::future<AnnotationFile>> read = readAll(files, gathered, request, job);
    for (qsizetype index = 0; index < files.size(); ++index) {
        const QString& file = files[index];
        job.throwIfCancelled();
        try {
            result.added += gather(gathered, store, file, read[index].get(), request, result.report);
            ++result.files;
        } catch (const MissingVideo& failure) {
            result.needVideo << file;
            result.report.failures << failure.message();
        } catch (const MissingRate& failure) {
            result.needRate << file;
            result.report.failures << failure.message();
        } catch (const Failure& failure) {
            result.report.failures << failure.message();
        }
    }
    commitGathered(store, gathered,
                   Text::tr("Import %1").arg(QFileInfo(absolutePath(request.paths.value(0))).fileName()));
    return result;
}

} // namespace warpline
