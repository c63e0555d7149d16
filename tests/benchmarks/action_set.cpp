#include "benchmarks/action_set.h"

#include "benchmarks/data_set.h"
#include "core/common/files.h"
#include "core/features/npy.h"
#include "core/formats/table.h"
#include "core/recognition/lookout.h"
#include "core/use_cases/import_files.h"

namespace warpline {
namespace {

ActionSet setOf(const QString& folder, Store& store, const QList<ConfirmedClip>& confirmed) {
    ActionSet set{QDir(folder).dirName()};
    QList<Clip> clips;
    std::set<QString> groups;
    for (const ConfirmedClip& each : confirmed) {
        clips << each.clip;
        groups.insert(each.group);
    }
    ComputingNotes notes;
    for (qsizetype index = 0;
         const auto& sight : Lookout(DeviceChoice::Automatic).look(store, store.snapshot(), clips, Job(), notes)) {
        if (!sight) {
            throw Failure(notes.report.failures.first());
        }
        const ConfirmedClip& each = confirmed[index++];
        set.sights << *sight;
        std::ranges::transform(each.actions, std::back_inserter(set.examples.actions.emplace_back()),
                               [&](const Action& action) { return set.glossary.add(action); });
        set.examples.groups.push_back(std::distance(groups.begin(), groups.find(each.group)));
    }
    return set;
}

/// The mean over time, of unit length.
std::vector<float> featuresIn(const QString& path) {
    Matrix values = parseNpy(path, MappedFile(path).bytes());
    values = values.rows() > values.columns() ? transposed(values) : values;
    std::vector<float> mean(values.columns());
    for (std::int64_t row = 0; row < values.rows(); ++row) {
        addScaled(mean, values.row(row), 1);
    }
    scaleToUnitLength(mean);
    return mean;
}

} // namespace

dark::Examples ActionSet::examplesFor(const dark::Recipe& recipe) const {
    return sights.isEmpty() ? examples : dark::Examples{viewsOf(sights, recipe), examples.actions, examples.groups};
}

ActionSet stillsIn(const QString& folder) {
    const QTemporaryDir scratch;
    const QString path = scratch.filePath(u"stills.warpline"_s);
    importFiles(path, previewImport(path, {.paths = {folder}, .areExamples = true}), Job());
    Store store(path);
    ActionSet set = setOf(folder, store, confirmedClips(store.snapshot()));
    set.isTest = [](std::size_t subject) { return subject % 3 == 2; };
    return set;
}

ActionSet segmentsIn(const QString& folder) {
    Study study({folder});
    Project project = study.store().snapshot();
    for (auto& [video, tiers] : project.videos) {
        for (qsizetype index = 0; Step& step : tiers.first().steps) {
            step.start = study.truthOf(video.id)[index].start;
            step.end = study.truthOf(video.id)[index++].end;
        }
    }
    ActionSet set = setOf(folder, study.store(), confirmedClips(project));
    set.isTest = [](std::size_t video) { return video % 2 == 1; };
    set.leavesOneOut = true;
    return set;
}

dark::ByPart<QStringList> epicWords(const QString& labels) {
    dark::ByPart<QStringList> words;
    for (const dark::Part part : dark::kParts) {
        for (const TableRow& row :
             splitTable(readText(u"%1/EPIC_100_%2_classes.csv"_s.arg(labels, nameOf(part))), ',').mid(1)) {
            QStringList parts = row[1].split(u':'); // "board:chopping" has its head first
            std::ranges::reverse(parts);
            words[part] << parts.join(u' ');
        }
    }
    return words;
}

QList<std::pair<QString, dark::Pair>> epicClips(const QString& labels, bool isValidation) {
    const QString official = labels + (isValidation ? u"/EPIC_100_validation.csv"_s : u"/EPIC_100_train.csv"_s);
    const bool hasHeader = isValidation || QFileInfo::exists(official);
    const QList<TableRow> rows = splitTable(readText(hasHeader ? official : labels + u"/training_labels.csv"_s), ',');
    const qsizetype verb = hasHeader ? rows.first().cells.indexOf(u"verb_class"_s) : 4;
    const qsizetype noun = hasHeader ? rows.first().cells.indexOf(u"noun_class"_s) : 5;
    QList<std::pair<QString, dark::Pair>> clips;
    for (const TableRow& row : rows.mid(hasHeader ? 1 : 0)) {
        clips.append({row[0], {dark::Node(row[verb].toInt()), dark::Node(row[noun].toInt())}});
    }
    return clips;
}

ActionSet epicIn(const QString& labels, const QString& features) {
    constexpr int kFewestClips = 10;
    ActionSet set{u"EPIC-KITCHENS-100"_s};
    const dark::ByPart<QStringList> words = epicWords(labels);
    const QList<std::pair<QString, dark::Pair>> training = epicClips(labels, false);
    const QList<std::pair<QString, dark::Pair>> all = training + epicClips(labels, true);
    dark::ByPart<std::map<dark::Node, int>> counts;
    for (const auto& [id, pair] : all) {
        ++counts.verb[pair.verb];
        ++counts.noun[pair.noun];
    }
    dark::ByPart<std::vector<float>> values;
    for (qsizetype index = 0; index < all.size(); ++index) {
        const dark::Pair pair = all[index].second;
        const auto pathOf = [&](dark::Part part) {
            return u"%1/%2/%3.npy"_s.arg(features, QDir(features).exists(nameOf(part)) ? nameOf(part) : u"."_s,
                                         all[index].first);
        };
        if (std::min(counts.verb[pair.verb], counts.noun[pair.noun]) >= kFewestClips &&
            QFileInfo::exists(pathOf(dark::Part::Verb))) {
            std::ranges::for_each(dark::kParts, [&](dark::Part part) {
                std::ranges::copy(featuresIn(pathOf(part)), std::back_inserter(values[part]));
            });
            set.examples.actions.push_back(
                {set.glossary.add(Action{words.verb.at(pair.verb.value()), words.noun.at(pair.noun.value())})});
            set.examples.groups.push_back(index < training.size() ? all[index].first.mid(1, 2).toUInt() : 0);
        }
    }
    const std::int64_t clips = std::ssize(set.examples.actions);
    for (const dark::Part part : dark::kParts) {
        if (clips == 0 || std::ssize(values[part]) % clips != 0) {
            throw Failure(features, u"needs features of one width, as NARRATION_ID.npy."_s);
        }
        set.examples.sights[part] = {Matrix(clips, std::ssize(values[part]) / clips), Matrix(clips, 0)};
        std::ranges::copy(values[part], set.examples.sights[part].features.values().begin());
    }
    set.isTest = [](std::size_t group) { return group == 0; };
    return set;
}

} // namespace warpline
