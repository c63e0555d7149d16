#include "core/importing/gathered_annotations.h"

#include "core/annotation/apply_edit.h"
#include "core/importing/annotation_merger.h"

namespace warpline {
namespace {

class FileImport {
public:
    FileImport(Store& store, GatheredAnnotations& gathered, QString path, AnnotationFile file,
               const AnnotationRequest& request)
        : store_(store), gathered_(gathered), project_(gathered.project), finder_(gathered.finder),
          path_(std::move(path)), request_(request), file_(std::move(file)), labels_(gathered.labels) {}

    qsizetype run(Report& report) {
        const auto isEmpty = [](const WrittenTier& tier) { return tier.entries.isEmpty() && tier.points.isEmpty(); };
        if (std::ranges::all_of(file_.tiers, isEmpty) && file_.vocabulary.isEmpty() && file_.testVideos.isEmpty() &&
            file_.report.failures.isEmpty()) {
            report.warn(path_, Text::tr("holds no annotations."));
            return 0;
        }
        qsizetype added = 0;
        try {
            adoptVocabulary();
            added = mergeTiers();
        } catch (const MissingRate& failure) {
            throw MissingRate(path_, failure.message());
        } catch (const Failure& failure) {
            throw Failure(path_, failure.message());
        }
        reportMissing();
        handIn();
        report.add(file_.report);
        return added;
    }

private:
    /// What a person has set up in this project comes before what a file says.
    void adoptVocabulary() {
        for (VocabularyEntry entry : std::as_const(file_.vocabulary)) {
            if (!Report().attempt([&] { requireLabelName(entry.label); })) {
                continue;
            }
            if (const Label* known = labels_.book.find(entry.label)) {
                entry = {.label = entry.label,
                         .key = known->key.isEmpty() ? entry.key : known->key,
                         .colour = known->colour.isEmpty() ? entry.colour : known->colour,
                         .attributes = known->attributes.isEmpty() ? entry.attributes : known->attributes,
                         .isListed = entry.isListed};
            }
            entry.label = entry.label.simplified();
            adopt(labels_.book, entry);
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

    qsizetype mergeTiers() {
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
            tier.isComplete &= !gathered_.notes.leavesTimeOpen(path_, project_.videos.at(*index).video.name, tier.name);
            tier.name =
                !request_.tier.isEmpty() && (tier.name.isEmpty() || tierNames.size() == 1) ? request_.tier : tier.name;
            added += mergerFor(*index).merge(tier, request_.rate, path_, file_.report);
        }
        for (const QString& name : std::as_const(file_.testVideos)) {
            const std::optional<qsizetype> index = finder_.find(name);
            if (index) {
                mergerFor(*index).makeTestVideo();
            } else {
                missing_.append(name);
            }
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

    void handIn() {
        Project touched; // so that a file costs nothing for the videos that it is not about
        for (const auto& [index, merger] : mergers_) {
            merger.finish();
            touched.videos << project_.videos.at(index);
        }
        applyEdit(touched, edit_);
        for (const TierId tier : edit_.revisedTiers()) {
            gathered_.alignments.remove(tier);
        }
        for (const auto& [index, merger] : mergers_) {
            gathered_.project.videos[index] = touched.videos.takeFirst();
            gathered_.alignments.insert(merger.alignments());
        }
        gathered_.labels = labels_;
        gathered_.edits << edit_;
    }

    Store& store_;
    GatheredAnnotations& gathered_;
    const Project& project_;
    const VideoFinder& finder_;
    QString path_;
    const AnnotationRequest& request_;
    AnnotationFile file_;
    Edit edit_{QString()};
    LabelFinder labels_;
    std::map<qsizetype, AnnotationMerger> mergers_;
    QStringList missing_;
    QSet<qsizetype> namedExactly_;
};

} // namespace

qsizetype gather(GatheredAnnotations& gathered, Store& store, const QString& path, AnnotationFile file,
                 const AnnotationRequest& request, Report& report) {
    return FileImport(store, gathered, path, std::move(file), request).run(report);
}

} // namespace warpline
