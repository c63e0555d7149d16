#include "core/importing/plan.h"

#include "core/annotation/label_name.h"
#include "core/common/files.h"
#include "core/formats/transcript_file.h"
#include "core/importing/examples.h"

#include <QRegularExpression>

#include <algorithm>
#include <ranges>

namespace warpline {
namespace {

/// Text that lies about in data folders and is no transcript.
bool isPaperwork(const FoundFile& file) {
    static const QRegularExpression names(
        uR"(^(read.?me|licen[cs]e|copying|notes?|mapping|citation|sources|changelog|requirements)(\b|_))"_s,
        QRegularExpression::CaseInsensitiveOption);
    return !file.wasNamed && QFileInfo(file.path).fileName().contains(names);
}

class Planner {
public:
    Planner(const Project& project, const ImportRequest& request) : request_(request) {
        plan_.featureRate = request.featureRate;
        plan_.featureWidth = request.featureWidth;
        for (const auto& [video, tiers] : project.videos) {
            const auto absolute = [&](const QString& path) { return path.isEmpty() ? path : project.resolve(path); };
            addVideo({video.name, video.id}, {absolute(video.mediaPath), absolute(video.featuresPath)});
        }
    }

    ImportPlan run() && {
        files_ = scanPaths(request_.paths, plan_.report);
        if (request_.takesFootageAlone) {
            files_.removeIf([](const FoundFile& file) { return !isFootage(file.path); });
        }
        plan_.examples = takeExamples(files_, request_.areExamples, plan_.report);
        for (const QString& given : request_.paths) {
            const auto isInside = [folder = absolutePath(given) + u'/'](const Example& each) {
                return each.path.startsWith(folder);
            };
            if (std::ranges::any_of(plan_.examples, isInside)) {
                plan_.exampleFolders.append(absolutePath(given));
            }
        }
        if (!request_.vocabulary.isEmpty()) {
            files_.prepend({FileRole::Vocabulary, request_.vocabulary, {}, true});
        }
        if (files_.isEmpty() && plan_.examples.isEmpty() && plan_.report.failures.isEmpty()) {
            plan_.report.fail(
                request_.paths.join(u", "_s),
                Text::tr("holds no videos, .npy features or transcripts, and no stills in VERB/NOUN folders."));
        }
        forEach(FileRole::Media,
                [this](const FoundFile& file) { addSource(file, &Paths::media).mediaPath = file.path; });
        forEach(FileRole::Features,
                [this](const FoundFile& file) { addSource(file, &Paths::features).featuresPath = file.path; });
        forEach(FileRole::Vocabulary,
                [this](const FoundFile& file) { plan_.vocabulary << readVocabulary(file.path, plan_.report); });
        for (FoundFile& file : files_) {
            const bool isNamedAfterAVideo = file.role == FileRole::Boxes && byStem_.contains(stemOf(file.name));
            file.role = isNamedAfterAVideo ? FileRole::Transcript : file.role;
        }
        forEach(FileRole::Boxes, [this](const FoundFile& file) { plan_.boxTables << file.path; });
        forEach(FileRole::Transcript, [this](const FoundFile& file) { ++transcriptsNamed_[stemOf(file.name)]; });
        forEach(FileRole::Transcript, [this](const FoundFile& file) { addTranscripts(file); });

        for (qsizetype index = 0; index < plan_.videos.size(); ++index) {
            plan_.videos[index].needsRate = !plan_.videos[index].known && paths_[index].media.isEmpty();
        }
        plan_.videos.removeIf([](const PlannedVideo& video) { return !isRead(video) && video.transcripts.isEmpty(); });
        return std::move(plan_);
    }

private:
    struct Paths {
        QString media;
        QString features;

        QString key() const { return pairingKey(media.isEmpty() ? features : media); }
    };

    static bool isRead(const PlannedVideo& video) {
        return !video.mediaPath.isEmpty() || !video.featuresPath.isEmpty();
    }
    static QString stemOf(const QString& name) { return pairingKey(name).section(u'/', -1); }

    void forEach(FileRole role, const std::function<void(const FoundFile&)>& work) {
        for (const FoundFile& file : std::as_const(files_)) {
            if (file.role == role) {
                plan_.report.attempt([&] { work(file); });
            }
        }
    }

    void addVideo(const PlannedVideo& video, const Paths& paths) {
        byStem_[stemOf(paths.key())] << plan_.videos.size();
        if (stemOf(video.name) != stemOf(paths.key())) {
            byStem_[stemOf(video.name)] << plan_.videos.size();
        }
        byKey_[paths.key()] << plan_.videos.size();
        byFolder_[paths.key().section(u'/', 0, -2)] << plan_.videos.size();
        if (!paths.features.isEmpty() && pairingKey(paths.features) != paths.key()) {
            byKey_[pairingKey(paths.features)] << plan_.videos.size();
        }
        plan_.videos << video;
        paths_ << paths;
    }

    /// The video that already has this file, or one beside it that lacks a file of this kind, or else a new one.
    PlannedVideo& addSource(const FoundFile& file, QString Paths::* slot) {
        const QList<qsizetype> beside = byKey_.value(pairingKey(file.path));
        for (const QString& wanted : {file.path, QString()}) {
            const auto found = std::ranges::find(beside, wanted, [&](qsizetype index) { return paths_[index].*slot; });
            if (found != beside.end()) {
                paths_[*found].*slot = file.path;
                return plan_.videos[*found];
            }
        }
        Paths paths;
        paths.*slot = file.path;
        addVideo({file.name}, paths);
        return plan_.videos.last();
    }

    /// The videos that fit a name best: beside the transcript, then by the name in the project, then by the end of
    /// their path, then by the file's name alone. At each stage those of this import come first.
    QList<qsizetype> candidates(const QString& besidePath, const QString& name, bool stemIsEnough) const {
        const QString beside = pairingKey(besidePath);
        const QString wanted = pairingKey(name);
        const std::array<std::function<bool(qsizetype)>, 4> stages{
            [&](qsizetype index) { return paths_[index].key() == beside; },
            [&](qsizetype index) { return pairingKey(plan_.videos[index].name) == wanted; },
            [&](qsizetype index) { return paths_[index].key().endsWith(u'/' + wanted); },
            [&](qsizetype) { return stemIsEnough; },
        };
        for (const auto& fits : stages) {
            QList<qsizetype> found = byStem_.value(stemOf(name));
            found.removeIf(std::not_fn(fits));
            preferring(found, [this](qsizetype index) { return isRead(plan_.videos[index]); });
            // "tea.avi.txt" chooses between tea.avi and tea.mp4.
            const QString fileName = QFileInfo(besidePath).fileName();
            preferring(found,
                       [&](qsizetype index) { return fileName.startsWith(QFileInfo(paths_[index].media).fileName()); });
            if (!found.isEmpty()) {
                return found;
            }
        }
        return {};
    }

    static void preferring(QList<qsizetype>& found, const std::function<bool(qsizetype)>& isBetter) {
        if (std::ranges::any_of(found, isBetter)) {
            found.removeIf(std::not_fn(isBetter));
        }
    }

    void addTranscripts(const FoundFile& file) {
        QList<qsizetype> own = candidates(file.path, file.name, transcriptsNamed_.value(stemOf(file.name)) == 1);
        if (own.isEmpty() && stepHeadings().contains(stemOf(file.name))) {
            own = byFolder_.value(pairingKey(file.path).section(u'/', 0, -2)); // "case01/steps.txt"
        }
        if (own.isEmpty() && isPaperwork(file)) {
            return;
        }
        const auto named = [&](const QString& name) {
            return candidates(QFileInfo(file.path).dir().filePath(name), name, true);
        };
        const TranscriptFile content = readTranscriptFile(file.path, [&](const QString& name) {
            const QList<qsizetype> found = named(name);
            return found.isEmpty() ? std::nullopt
                                   : std::optional(found.size() == 1 ? QString::number(found.front()) : u'*' + name);
        });
        if (content.hasTimes && !file.wasNamed) {
            plan_.report.warn(file.path, Text::tr("holds timed annotations, so it was not taken as a transcript."));
            return;
        }
        plan_.report.add(own.isEmpty() ? Report() : content.report);
        for (const WrittenTranscript& transcript : content.transcripts) {
            plan_.report.attempt(
                [&] { assign(transcript, transcript.video.isEmpty() ? own : named(transcript.video)); });
        }
    }

    QString nearestVideo(const QString& name) const {
        constexpr qsizetype kMostSuggestions = 20; // each compares all names, and nobody reads more
        if (plan_.videos.isEmpty() || plan_.report.failures.size() >= kMostSuggestions) {
            return {};
        }
        const auto names = plan_.videos | std::views::transform(&PlannedVideo::name) | std::ranges::to<QStringList>();
        return Text::tr(" The nearest name is \"%1\".").arg(nearestName(name, names));
    }

    void assign(WrittenTranscript transcript, const QList<qsizetype>& videos) {
        const QString name =
            transcript.video.isEmpty() ? QFileInfo(transcript.file).completeBaseName() : transcript.video;
        if (videos.isEmpty()) {
            const bool mayBeATable =
                transcript.video.isEmpty() && !transcript.file.endsWith(u".txt", Qt::CaseInsensitive);
            throw Failure(
                transcript.file,
                Text::tr("there is no video named \"%1\" for this transcript.").arg(name) + nearestVideo(name) +
                    (mayBeATable ? Text::tr(" A table for several videos needs columns headed \"video\" and \"step\".")
                                 : QString()));
        }
        if (videos.size() > 1) {
            const auto pathOf = [&](qsizetype index) {
                return paths_[index].media.isEmpty() ? paths_[index].features : paths_[index].media;
            };
            throw Failure(transcript.file,
                          Text::tr("\"%1\" could mean %2 or %3.").arg(name, pathOf(videos[0]), pathOf(videos[1])));
        }
        if (transcript.steps.isEmpty()) {
            throw Failure(transcript.file, Text::tr("the transcript of \"%1\" is empty.").arg(name));
        }
        if (transcript.tier.isEmpty()) {
            transcript.tier = request_.tier;
        }
        PlannedVideo& video = plan_.videos[videos.front()];
        for (const WrittenTranscript& other : std::as_const(video.transcripts)) {
            if (other.tier.compare(transcript.tier, Qt::CaseInsensitive) == 0) {
                throw Failure(transcript.file,
                              Text::tr("was not used for \"%1\", which has a transcript in %2.").arg(name, other.file));
            }
        }
        video.transcripts << transcript;
    }

    const ImportRequest& request_;
    ImportPlan plan_;
    QList<FoundFile> files_;
    QList<Paths> paths_; ///< For each of plan_.videos, all its files, whether or not this import reads them.
    QHash<QString, QList<qsizetype>> byKey_;
    QHash<QString, QList<qsizetype>> byStem_;
    QHash<QString, QList<qsizetype>> byFolder_;
    QHash<QString, int> transcriptsNamed_;
};

} // namespace

ImportPlan planImport(const Project& project, const ImportRequest& request) {
    return Planner(project, request).run();
}

} // namespace warpline
