// The commands that train models, keep their versions and use them on videos with no transcript.

#include "app/cli/commands.h"
#include "app/cli/printing.h"
#include "core/editing/splits.h"
#include "core/use_cases/train_recogniser.h"
#include "core/use_cases/versions.h"

#include <QJsonArray>

namespace warpline {
namespace {

void printVersions(const QList<VersionSummary>& versions, bool asJson, Console& console) {
    QJsonArray entries;
    QList<QStringList> rows{VersionSummary::headings()};
    for (const VersionSummary& version : versions) {
        QJsonObject entry = version.json();
        entry.insert(u"version", static_cast<qint64>(version.number.value()));
        entry.insert(u"tier", version.tier());
        entry.insert(u"time", version.time.toString(Qt::ISODate));
        entry.insert(u"in_use", version.isInUse);
        entries << entry;
        rows << version.cells();
    }
    const QString table = versions.isEmpty() ? Text::tr("No model has been trained yet.") : tableText(rows);
    console.result(asJson ? jsonText(entries) : table);
}

VersionNumber versionToExport(Store& store, const ModelArguments& wanted) {
    const QList<VersionSummary> versions = listVersions(store);
    if (!wanted.version && std::ranges::count_if(versions, &VersionSummary::isInUse) != 1) {
        throw Failure(Text::tr("Say which model to export, with --version."));
    }
    return wanted.version ? VersionNumber(*wanted.version)
                          : std::ranges::find_if(versions, &VersionSummary::isInUse)->number;
}

template <class Recipe>
Recipe recipeFor(const TrainingArguments& wanted, const NamedRecipes<Recipe>& recipes) {
    const auto named = std::ranges::find(recipes, wanted.recipe, &std::pair<QString, Recipe>::first);
    if (named == recipes.end()) {
        throw Failure(Text::tr("The method %1 has no recipe %2.").arg(nameOf(wanted.method), wanted.recipe));
    }
    Recipe recipe = named->second;
    recipe.seed = wanted.seed.value_or(recipe.seed);
    recipe.epochs = wanted.epochs.value_or(recipe.epochs);
    return recipe;
}

} // namespace

ExitStatus runTrain(const Arguments& arguments, Console& console) {
    const TrainingArguments& wanted = arguments.training;
    Store store(arguments.project);
    if (wanted.method == Method::Dark) {
        dark::Recipe recipe = recipeFor(wanted, namedRecogniserRecipes());
        recipe.verbGraph = wanted.verbGraph;
        return conclude(console, trainRecogniser(store, recipe, arguments.device, console.job()));
    }
    const d3tw::Recipe recipe = recipeFor(wanted, namedRecipes());
    return conclude(
        console, trainProject(store, {{arguments.tier, arguments.device, arguments.features}, recipe, !wanted.afresh},
                              console.job()));
}

ExitStatus runSegment(const Arguments& arguments, Console& console) {
    Store store(arguments.project);
    return conclude(console,
                    segmentProject(store,
                                   {{arguments.tier, arguments.device, arguments.features}, arguments.training.search},
                                   console.job()));
}

ExitStatus runModels(const Arguments& arguments, Console& console) {
    const ModelArguments& wanted = arguments.models;
    Store store(arguments.project);
    if (!wanted.exportFile.isEmpty()) {
        const VersionNumber number = versionToExport(store, wanted);
        exportVersion(store, number, wanted.exportFile, wanted.mayOverwrite);
        console.result(Text::tr("Wrote version %1 to %2.").arg(QString::number(number.value()), wanted.exportFile));
        return Success;
    }
    Report report;
    if (!wanted.importFile.isEmpty() || !wanted.use.isEmpty()) {
        if (wanted.use.isEmpty()) {
            importVersion(store, wanted.importFile, arguments.tier);
        } else {
            useVersion(store,
                       wanted.use == u"none" ? std::nullopt : std::optional(VersionNumber(wanted.use.toLongLong())),
                       arguments.training.method);
        }
        if (!cohortsOf(store.snapshot(), {}, report).empty()) {
            report = alignProject(store, {}, console.job()).report;
        }
    }
    printVersions(listVersions(store), arguments.json, console);
    return console.finish(report);
}

ExitStatus runSplit(const Arguments& arguments, Console& console) {
    const SplitArguments& wanted = arguments.splitting;
    Store store(arguments.project);
    Splits splits(store.snapshot());
    if (wanted.clears) {
        splits.clearTests();
    }
    if (wanted.guessesSubjects) {
        splits.guessSubjects();
    }
    if (!wanted.file.isEmpty()) {
        splits.read(wanted.file);
    }
    std::ranges::for_each(wanted.tests, [&](const QString& name) { splits.markAsTest(name); });
    if (const Edit edit = splits.takeEdit(); !edit.isEmpty()) {
        store.history().commit(edit);
    }
    QList<QStringList> rows{{Text::tr("Video"), Text::tr("Subject"), Text::tr("Split")}};
    for (const Video& video : splits.videos()) {
        rows.append({video.name, video.subject, video.isTest ? Text::tr("test") : Text::tr("train")});
    }
    console.result(tableText(rows) + u"\n\n"_s + splits.summary());
    return Success;
}

} // namespace warpline
