#include "core/importing/examples.h"

#include "core/annotation/label_name.h"
#include "core/knowledge/wordnet.h"
#include "core/media/media_index.h"
#include "core/media/still.h"

#include <QRegularExpression>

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

bool areMostlyVerbs(const QSet<QString>& folders) {
    qsizetype verbs = 0;
    Report().attempt([&] {
        verbs = std::ranges::count_if(folders, [](const QString& folder) {
            return !WordNet::installed().sensesOf(labelKey(folder).section(u' ', 0, 0), dark::Part::Verb).isEmpty();
        });
    });
    return 5 * verbs >= 4 * folders.size();
}

bool seemToBeExamples(const QList<FoundFile>& files, FileRole role) {
    QSet<QString> verbs;
    qsizetype fitting = 0;
    for (const FoundFile& file : files) {
        if (const Example example = exampleAt(file.path);
            file.role == role && looksLikeAWord(example.verb) && looksLikeAWord(example.noun)) {
            verbs << example.verb;
            ++fitting;
        }
    }
    const auto countOf = [&](FileRole other) { return std::ranges::count(files, other, &FoundFile::role); };
    if (2 * fitting <= countOf(role)) {
        return false;
    }
    if (role == FileRole::Still) {
        return countOf(FileRole::Media) + countOf(FileRole::Features) == 0 || areMostlyVerbs(verbs);
    }
    return countOf(FileRole::Transcript) + countOf(FileRole::Features) == 0 && verbs.size() > 1 &&
           areMostlyVerbs(verbs);
}

} // namespace

QList<Example> takeExamples(QList<FoundFile>& files, std::optional<bool> areExamples, Report& report) {
    const bool takesStills = areExamples ? *areExamples : seemToBeExamples(files, FileRole::Still);
    const bool takesClips = areExamples ? *areExamples : seemToBeExamples(files, FileRole::Media);
    QList<Example> examples;
    files.removeIf([&](const FoundFile& file) {
        const Example example = exampleAt(file.path);
        const bool isOfKind = file.role == FileRole::Still ? takesStills : file.role == FileRole::Media && takesClips;
        const bool isDeepEnough = file.wasNamed || file.name.contains(u'/') || looksLikeAWord(example.verb);
        if (isOfKind && isDeepEnough && !labelKey(example.verb).isEmpty() &&
            (areExamples || looksLikeAWord(example.verb))) {
            examples << example;
            return true;
        }
        if (file.role == FileRole::Still && (file.wasNamed || takesStills)) {
            report.fail(file.path,
                        Text::tr("is a still, which is imported only as an example, from VERB/NOUN folders."));
        }
        return file.role == FileRole::Still;
    });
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
            old->path != example.path || old->fingerprint != example.fingerprint
                ? void(byContent.remove(old->fingerprint, old))
                : void();
        } else if (!met.contains(sameness(example)) && std::ranges::none_of(twins, [&](const Example* twin) {
                       return sameness(*twin) == sameness(example);
                   })) {
            edit.add(example);
        }
        met << sameness(example);
    }
}

} // namespace warpline
