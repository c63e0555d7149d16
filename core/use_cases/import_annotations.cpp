#include "core/use_cases/import_annotations.h"

#include "core/annotation/apply_edit.h"
#include "core/common/files.h"
#include "core/formats/export_folder.h"
#include "core/importing/annotation_merger.h"
#include "core/importing/scan.h"
#include "core/importing/video_finder.h"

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

class MissingVideo : public Failure {
public:
    using Failure::Failure;
};

/// Takes one file into the project, as one edit.
class FileImport {
public:
    FileImport(Store& store, Project& project, const VideoFinder& finder, const QString& path,
               const AnnotationRequest& request)
        : store_(store), project_(project), finder_(finder), path_(path), request_(request),
          file_(readAnnotations(path, {request.rate, std::bind_front(&FileImport::lengthOf, this)})),
          edit_(Text::tr("Import %1").arg(QFileInfo(path).fileName())), book_(project.labels), labels_(book_) {}

    qsizetype run(ExportNotes& notes, Report& report) {
        const auto isEmpty = [](const WrittenTier& tier) { return tier.entries.isEmpty() && tier.points.isEmpty(); };
        if (std::ranges::all_of(file_.tiers, isEmpty) && file_.vocabulary.isEmpty() && file_.testVideos.isEmpty() &&
            file_.report.failures.isEmpty()) {
            report.warn(path_, Text::tr("holds no annotations."));
            return 0;
        }
        qsizetype added = 0;
        try {
            adoptVocabulary();
            added = mergeTiers(notes);
        } catch (const MissingRate& failure) {
            throw MissingRate(path_, failure.message());
        } catch (const Failure& failure) {
            throw Failure(path_, failure.message());
        }
        reportMissing();
        commit();
        report.add(file_.report);
        return added;
    }

private:
    std::optional<Seconds> lengthOf(const QString& video) const {
        const std::optional<qsizetype> index = finder_.find(video);
        return index ? std::optional(project_.videos.at(*index).video.duration) : std::nullopt;
    }

    /// What a person has set up in this project comes before what a file says.
    void adoptVocabulary() {
        for (VocabularyEntry entry : std::as_const(file_.vocabulary)) {
            if (!Report().attempt([&] { requireLabelName(entry.label); })) {
                continue;
            }
            if (const Label* known = book_.find(entry.label)) {
                entry = {.label = entry.label,
                         .key = known->key.isEmpty() ? entry.key : known->key,
                         .colour = known->colour.isEmpty() ? entry.colour : known->colour,
                         .attributes = known->attributes.isEmpty() ? entry.attributes : known->attributes,
                         .isListed = entry.isListed};
            }
            entry.label = entry.label.simplified();
            adopt(book_, entry);
        }
    }

    /// Also names the tier, if the file's name does, as in NAME.TIER.vtt.
    std::optional<qsizetype> videoFor(WrittenTier& tier, bool hasSeveral) const {
        if (!request_.video.isEmpty()) {
            const std::optional<qsizetype> named = finder_.find(request_.video);
            return !hasSeveral || finder_.find(tier.video) == named ? named : std::nullopt;
        }
        if (file_.namesVideos && !tier.video.isEmpty()) {
            // "day2/tea" is not "day1/tea" in a file that has both.
            const std::optional<qsizetype> found = finder_.find(tier.video);
            return found && namedExactly_.contains(*found) && !finder_.isExact(tier.video) ? std::nullopt : found;
        }
        const QString stem = path_.left(path_.lastIndexOf(u'.'));
        for (const QString& clue : {stem, tier.video}) {
            if (const std::optional<qsizetype> found = finder_.find(clue)) {
                return found;
            }
        }
        const QString ending = QFileInfo(stem).suffix();
        const auto found =
            ending.isEmpty() || !tier.name.isEmpty() ? std::nullopt : finder_.find(stem.chopped(ending.size() + 1));
        tier.name = found ? ending : tier.name;
        return found;
    }

    AnnotationMerger& mergerFor(qsizetype index) {
        const AnnotatedVideo& video = project_.videos.at(index);
        if (!mergers_.contains(index)) {
            mergers_.try_emplace(index, video, store_.indexOf(video.video).times, request_.times, labels_, edit_);
        }
        return mergers_.at(index);
    }

    qsizetype mergeTiers(ExportNotes& notes) {
        const bool hasSeveral = std::ranges::any_of(
            file_.tiers, [this](const WrittenTier& each) { return each.video != file_.tiers.constFirst().video; });
        QSet<QString> tierNames;
        for (const WrittenTier& tier : std::as_const(file_.tiers)) {
            tierNames << tier.name;
            if (finder_.isExact(tier.video)) {
                namedExactly_ << finder_.find(tier.video).value_or(-1);
            }
        }
        qsizetype added = 0;
        for (WrittenTier& tier : file_.tiers) {
            const std::optional<qsizetype> index = videoFor(tier, hasSeveral);
            if (!index) {
                missing_ << (file_.namesVideos && !tier.video.isEmpty() ? tier.video
                                                                        : QFileInfo(path_).completeBaseName());
                continue;
            }
            tier.isComplete &= !notes.leavesTimeOpen(path_, project_.videos.at(*index).video.name, tier.name);
            tier.name =
                !request_.tier.isEmpty() && (tier.name.isEmpty() || tierNames.size() == 1) ? request_.tier : tier.name;
            added += mergerFor(*index).merge(tier, request_.rate, path_, file_.report);
        }
        for (const QString& name : std::as_const(file_.testVideos)) {
            const std::optional<qsizetype> index = finder_.find(name);
            index ? mergerFor(*index).makeTestVideo() : missing_.append(name);
        }
        return added;
    }

    void reportMissing() {
        QStringList& names = missing_;
        if (names.isEmpty()) {
            return;
        }
        names.removeDuplicates();
        if (mergers_.empty()) {
            throw MissingVideo(
                path_,
                Text::tr("there is no video named \"%1\" for it, or there are several. Import the video first, or "
                         "name it with --video.")
                    .arg(request_.video.isEmpty() ? names.first() : request_.video));
        }
        if (request_.video.isEmpty()) {
            file_.report.warn(path_, Text::tr("Left out, since the project lacks them: %1, such as \"%2\".")
                                         .arg(countOfVideos(names.size()), names.first()));
        }
    }

    void commit() {
        std::ranges::for_each(mergers_, [](const auto& each) { each.second.finish(); });
        book_.addChangesTo(edit_);
        store_.atomically([&] {
            store_.history().commit(edit_);
            for (const auto& [index, merger] : mergers_) {
                for (const auto& [tier, alignment] : merger.alignments().asKeyValueRange()) {
                    store_.saveAlignment(tier, alignment);
                }
            }
        });
        applyEdit(project_, edit_);
    }

    Store& store_;
    Project& project_;
    const VideoFinder& finder_;
    QString path_;
    const AnnotationRequest& request_;
    AnnotationFile file_;
    Edit edit_;
    LabelBook book_;
    LabelFinder labels_;
    std::map<qsizetype, AnnotationMerger> mergers_;
    QStringList missing_;
    QSet<qsizetype> namedExactly_;
};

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
    if (request.times != TimesAre::Ignored) {
        project.requireSighted();
    }
    const VideoFinder finder(project);
    ExportNotes notes;
    for (double done = 0; const QString& file : files) {
        job.progress(Text::tr("Importing annotations"), done++ / static_cast<double>(files.size()));
        try {
            result.added += FileImport(store, project, finder, file, request).run(notes, result.report);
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
    return result;
}

} // namespace warpline
