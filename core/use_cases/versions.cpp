#include "core/use_cases/versions.h"

#include "core/common/files.h"
#include "core/recognition/recogniser_version.h"
#include "core/training/model_file.h"

namespace warpline {
namespace {

constexpr qint64 kLargestModelFile = 512'000'000;

VersionSummary shelved(Store& store, VersionNumber number) {
    const QList<VersionSummary> all = listVersions(store);
    const auto found = std::ranges::find(all, number, &VersionSummary::number);
    if (found == all.end()) {
        throw Failure(Text::tr("There is no version %1. The project has %2.").arg(number.value()).arg(all.size()));
    }
    return *found;
}

QString describeFeatures(std::int64_t width) {
    return width > 0 ? Text::tr("features of width %1").arg(width) : Text::tr("video with no features of its own");
}

void requireSharedLabels(const Version& version, const Project& project, const QString& scope, const QString& path) {
    Report ignored;
    const QList<LabelId> known = version.counterpartsIn(project.labels);
    QSet<LabelId> used;
    for (const Cohort cohort = cohortsOf(project, {}, ignored)[scope]; const Annotation& annotation : cohort.tiers) {
        std::ranges::for_each(annotation.steps, [&](const Step& step) { used << step.label; });
    }
    const QSet<LabelId> unknown = used - QSet<LabelId>(known.begin(), known.end());
    if (2 * unknown.size() > used.size()) {
        const auto example =
            std::ranges::find_if(project.labels, [&](const Label& label) { return unknown.contains(label.id); });
        throw Failure(path, Text::tr("is for other labels, such as \"%1\". It lacks %2 of the %3 here, such as \"%4\".")
                                .arg(version.labels.first().name, QString::number(unknown.size()),
                                     QString::number(used.size()), example->name));
    }
}

VersionSummary summaryOfPlacer(const QByteArray& bytes, const QString& path, const Project& project,
                               const QString& tier) {
    const Version version = Version::parse(bytes, path);
    project.requireTier(tier);
    const auto suited = std::ranges::find_if(project.videos, [&](const AnnotatedVideo& each) {
        return each.video.featureWidth == version.featureWidth && each.tier(tier) != nullptr;
    });
    if (suited == project.videos.end()) {
        throw Failure(path,
                      Text::tr("is for %1, and this project has %2.")
                          .arg(describeFeatures(version.featureWidth),
                               project.videos.isEmpty() ? Text::tr("no videos")
                                                        : describeFeatures(project.videos.first().video.featureWidth)));
    }
    const QString scope = scopeOf(suited->video, suited->tier(tier)->tier);
    requireSharedLabels(version, project, scope, path);

    VersionSummary summary = VersionSummary::of(version);
    summary.scope = scope;
    return summary;
}

} // namespace

QList<VersionSummary> listVersions(Store& store) {
    QList<VersionSummary> summaries;
    for (const Method method : {Method::D3tw, Method::Dark}) {
        std::ranges::transform(store.versions(method).all(), std::back_inserter(summaries),
                               std::bind_front(VersionSummary::from, method));
    }
    std::ranges::sort(summaries, {}, &VersionSummary::number);
    return summaries;
}

VersionSummary shelveVersion(Store& store, VersionSummary summary, const QByteArray& bytes) {
    summary.isInUse = summary.examination.passes();
    store.atomically([&] {
        VersionShelf shelf = store.versions(summary.method);
        summary.number = shelf.add(summary.scope, summary.json(), bytes);
        if (summary.isInUse) {
            shelf.use(summary.scope, summary.number);
        }
        if (!summary.isImported) {
            shelf.setCheckpoint(summary.scope, {});
        }
    });
    return summary;
}

void useVersion(Store& store, std::optional<VersionNumber> number, Method method) {
    if (number) {
        const VersionSummary version = shelved(store, *number);
        VersionShelf shelf = store.versions(version.method);
        if (version.method == Method::D3tw) {
            Adviser::load(store, store.snapshot(), number);
        } else {
            RecogniserVersion::parse(shelf.content(*number), Text::tr("Version %1").arg(number->value()));
        }
        shelf.use(version.scope, number);
        return;
    }
    for (const ShelvedVersion& version : store.versions(method).all()) {
        store.versions(method).use(version.scope, std::nullopt);
    }
}

void exportVersion(Store& store, VersionNumber number, const QString& path, bool mayOverwrite) {
    shelved(store, number);
    const bool isModel = QFileInfo(path).isFile() && methodOfModel(MappedFile(path).bytes());
    if (QFileInfo::exists(path) && !(mayOverwrite && isModel)) {
        throw Failure(path, isModel ? Text::tr("is there already. Choose another name, or add --overwrite.")
                                    : Text::tr("is there already, and is not a model. Choose another name."));
    }
    writeAtomically(path, store.versions().content(number));
}

VersionNumber importVersion(Store& store, const QString& path, const QString& tier) {
    if (QFileInfo(path).size() > kLargestModelFile) {
        throw Failure(path, Text::tr("is larger than a model may be (%1 MB).").arg(kLargestModelFile / 1'000'000));
    }
    const QByteArray bytes = MappedFile(path).bytes().toByteArray();
    VersionSummary summary = methodOfModel(bytes) == Method::Dark
                                 ? VersionSummary::of(RecogniserVersion::parse(bytes, path))
                                 : summaryOfPlacer(bytes, path, store.snapshot(), tier);
    summary.isImported = true;
    return shelveVersion(store, summary, bytes).number;
}

} // namespace warpline
