#include "core/importing/examples.h"

#include "core/knowledge/action.h"
#include "core/knowledge/wordnet.h"
#include "core/media/media_index.h"
#include "core/media/still.h"

#include <QRegularExpression>

#include <map>

namespace warpline {
namespace {

Example exampleAt(const QString& path) {
    const QString normal = path.normalized(QString::NormalizationForm_C);
    return {.id = ExampleId::create(),
            .path = path,
            .verb = normal.section(u'/', -3, -3),
            .noun = normal.section(u'/', -2, -2)};
}

bool looksLikeAWord(const QString& folder) {
    static const QRegularExpression other(
        uR"(\d|^(train|test|val|validation|data|frames|images|stills|clips|videos|thumbnails|rgb|flow|pictures|downloads|desktop|home|tmp)?$)"_s);
    return !labelKey(folder).contains(other);
}

/// The share of these folders that are named by an English verb, and then an English noun.
double shareInEnglish(const QSet<Action>& folders) {
    qsizetype fitting = 0;
    Report().attempt([&] {
        const WordNet& wordNet = WordNet::installed();
        fitting = std::ranges::count_if(folders, [&](const Action& each) {
            const QString verb = each.verb.section(u' ', 0, 0);
            return wordNet.lemmaOf(verb, dark::Part::Verb) == verb &&
                   (verb != each.verb || wordNet.isMostlyVerb(verb)) &&
                   !wordNet.lemmaOf(each.noun.section(u' ', -1), dark::Part::Noun).isEmpty();
        });
    });
    return static_cast<double>(fitting) / static_cast<double>(folders.size());
}

/// Judges from the folders' names and from what else is being imported.
class ExampleGuesser {
public:
    explicit ExampleGuesser(const QList<FoundFile>& files) {
        for (const FoundFile& file : files) {
            ++counts_[file.role];
            if (file.role == FileRole::Media || file.role == FileRole::Features) {
                foldersOfVideos_ << QFileInfo(file.path).path();
            }
        }
        takesStills_ = judge(files, FileRole::Still);
        takesClips_ = counts_[FileRole::Transcript] + counts_[FileRole::Features] == 0 && judge(files, FileRole::Media);
    }

    bool takes(const FoundFile& file) const {
        return (file.role == FileRole::Still ? takesStills_ : file.role == FileRole::Media && takesClips_) &&
               couldBe(file);
    }

private:
    static bool hasBothFolders(const FoundFile& file) { return file.name.count(u'/') >= 2; }

    bool couldBe(const FoundFile& file) const {
        const Example example = exampleAt(file.path);
        const bool isPlaced = hasBothFolders(file) ||
                              (file.role == FileRole::Still && !foldersOfVideos_.contains(QFileInfo(file.path).path()));
        return isPlaced && looksLikeAWord(example.verb) && looksLikeAWord(example.noun);
    }

    bool judge(const QList<FoundFile>& files, FileRole role) {
        QSet<Action> folders;
        QSet<QString> verbs;
        qsizetype fitting = 0;
        bool isAllBelowTheRoot = true;
        for (const FoundFile& file : files) {
            if (file.role == role && couldBe(file)) {
                const Example example = exampleAt(file.path);
                folders << keyOf({example.verb, example.noun});
                verbs << example.verb;
                isAllBelowTheRoot &= hasBothFolders(file);
                ++fitting;
            }
        }
        if (2 * fitting <= counts_[role] || (role == FileRole::Media && verbs.size() < 2)) {
            return false;
        }
        return (role == FileRole::Still && isAllBelowTheRoot && foldersOfVideos_.isEmpty()) ||
               shareInEnglish(folders) > 0.7;
    }

    std::map<FileRole, qsizetype> counts_;
    QSet<QString> foldersOfVideos_;
    bool takesStills_ = false;
    bool takesClips_ = false;
};

} // namespace

QList<Example> takeExamples(QList<FoundFile>& files, std::optional<bool> areExamples, Report& report) {
    const ExampleGuesser guesser(areExamples ? QList<FoundFile>() : files);
    QList<Example> examples;
    QString guessedClip;
    files.removeIf([&](const FoundFile& file) {
        const bool isPicture = file.role == FileRole::Still || file.role == FileRole::Media;
        if (guesser.takes(file) ||
            (areExamples == true && isPicture && !labelKey(exampleAt(file.path).verb).isEmpty())) {
            examples << exampleAt(file.path);
            guessedClip = !areExamples && file.role == FileRole::Media ? file.path : guessedClip;
            return true;
        }
        if (file.role == FileRole::Still && file.wasNamed) {
            report.fail(file.path,
                        Text::tr("is a still, which is imported only as an example, from VERB/NOUN folders."));
        }
        return file.role == FileRole::Still;
    });
    if (!guessedClip.isEmpty()) {
        report.warn(guessedClip,
                    Text::tr("and the clips like it lie in VERB/NOUN folders, so they count as examples. To annotate "
                             "them instead, import the files themselves, or add --no-examples."));
    }
    return examples;
}

QList<Example> probeExamples(QList<Example> examples, const Job& job, Report& report) {
    const std::span<Example> each(examples);
    report.add(forEachItem(job, Text::tr("Reading examples"), QList<double>(examples.size(), 1),
                           [&](qsizetype index, const ItemProgress& progress) {
                               Example& example = each[index];
                               Report ignored;
                               const QSize size = isStill(example.path)
                                                      ? readStill(example.path).size()
                                                      : indexMedia(example.path, ignored, progress).size;
                               example.width = size.width();
                               example.height = size.height();
                               example.fingerprint = fingerprintOfFile(example.path);
                           }));
    examples.removeIf([](const Example& example) { return example.fingerprint.isEmpty(); });
    return examples;
}

void mergeExamples(Edit& edit, const Project& project, const QList<Example>& examples) {
    QHash<QString, const Example*> byPath;
    QMultiHash<QString, const Example*> byContent;
    for (const Example& known : project.examples) {
        byPath.insert(known.path, &known);
        byContent.insert(known.fingerprint, &known);
    }
    const auto sameness = [](const Example& each) {
        return QStringList{each.fingerprint, labelKey(each.verb), labelKey(each.noun)};
    };
    QSet<QStringList> met;
    for (Example example : examples) {
        example.path = project.relative(example.path);
        const QList<const Example*> twins = byContent.values(example.fingerprint);
        const auto gone = std::ranges::find_if(
            twins, [&](const Example* twin) { return !QFileInfo::exists(project.resolve(twin->path)); });
        const Example* old = byPath.value(example.path, gone != twins.end() ? *gone : nullptr);
        if (old != nullptr) {
            example.id = old->id;
            edit.replace(*old, example);
            if (old->path != example.path || old->fingerprint != example.fingerprint) {
                byContent.remove(old->fingerprint, old);
            }
        } else if (!met.contains(sameness(example)) && std::ranges::none_of(twins, [&](const Example* twin) {
                       return sameness(*twin) == sameness(example);
                   })) {
            edit.add(example);
        }
        met << sameness(example);
    }
}

void dropStaleExamples(Edit& edit, const Project& project, const QStringList& folders,
                       const QSet<QString>& videoPaths) {
    QSet<ExampleId> changed;
    std::ranges::for_each(edit.of<Example>(), [&](const Change<Example>& change) { changed << change.latest().id; });
    for (const Example& known : project.examples) {
        const QString path = project.resolve(known.path);
        const bool wasLookedFor =
            std::ranges::any_of(folders, [&](const QString& folder) { return path.startsWith(folder + u'/'); });
        if (!changed.contains(known.id) && (videoPaths.contains(path) || (wasLookedFor && !QFileInfo::exists(path)))) {
            edit.remove(known);
        }
    }
}

} // namespace warpline
