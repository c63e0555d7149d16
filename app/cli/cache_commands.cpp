// The commands that concern the cache, and the cluster that may fill it.

#include "app/cli/grammar.h"
#include "app/cli/printing.h"
#include "core/features/cache_settings.h"
#include "core/use_cases/keep_cache.h"

namespace warpline {
namespace {

Report changeCache(const CacheArguments& wanted, const Project& project, const Job& job) {
    if (wanted.limit || wanted.isOffline) {
        const CacheSettings before = CacheSettings::load();
        CacheSettings{wanted.limit.value_or(before.limit), wanted.isOffline.value_or(before.isOffline)}.save();
    }
    Report report = wanted.isBeside ? keepCacheBeside(project, *wanted.isBeside, job) : Report();
    if (wanted.clears) {
        report.add(clearCache(project));
    }
    if (wanted.limit) {
        trimCache(project);
    }
    return report;
}

ExitStatus runCache(const Arguments& arguments, Console& console) {
    const Project project = arguments.project.isEmpty() ? Project() : Store(arguments.project).snapshot();
    const ExitStatus exit = console.finish(changeCache(arguments.cache, project, console.job()));
    const CacheStatus status = cacheStatusOf(project);
    const CacheSettings chosen = CacheSettings::load();
    if (arguments.json) {
        console.result(jsonText(QJsonObject{{u"folder"_s, status.folder},
                                            {u"beside"_s, status.isBesideProject},
                                            {u"entries"_s, status.entries},
                                            {u"bytes"_s, status.bytes},
                                            {u"limit"_s, chosen.limit},
                                            {u"offline"_s, chosen.isOffline}}));
    } else {
        console.result(Text::tr("The cache in %1 holds %2, and its limit is %3.")
                           .arg(status.folder, sizeText(status.bytes), sizeText(chosen.limit)));
        console.result(chosen.isOffline ? Text::tr("Warpline is offline, and downloads nothing.")
                                        : Text::tr("Warpline downloads a pretrained model when it first needs one."));
    }
    return exit;
}

ExitStatus runAnalysisTask(const Arguments& arguments, Console& console) {
    return console.finish(analyseWorkFile(arguments.workFile, console.job()));
}

/// "1.5" or "1,5" gigabytes, in bytes.
qint64 parseLimit(const std::string& text) {
    bool isNumber = false;
    const double gigabytes = QString::fromStdString(text).replace(u',', u'.').toDouble(&isNumber);
    if (!isNumber || std::isnan(gigabytes) || gigabytes < 0 || gigabytes > CacheSettings::kMostGigabytes) {
        throw CLI::ValidationError("--limit", narrow(Text::tr("needs a number of gigabytes, such as 20 or 0.5")));
    }
    return qRound64(gigabytes * CacheSettings::kGigabyte);
}

} // namespace

void Grammar::defineCache() {
    CacheArguments& wanted = arguments_.cache;
    CLI::App& cache = add("cache", runCache, narrow(Text::tr("Show, limit, clear or move the cache, or work offline")),
                          "cache kitchen.warpline --beside");
    CLI::Option* project = addText(cache, "PROJECT", arguments_.project,
                                   narrow(Text::tr("The project whose cache is meant, instead of the shared one")));
    cache.add_flag("--clear", wanted.clears, narrow(Text::tr("Remove all but the downloaded models")));
    cache
        .add_option_function<std::string>(
            "--limit", [&wanted](const std::string& text) { wanted.limit = parseLimit(text); },
            narrow(Text::tr("From now on, keep each cache within this many gigabytes")))
        ->type_name("GB");
    cache
        .add_flag_function(
            "--beside,!--shared", [&wanted](std::int64_t votes) { wanted.isBeside = votes > 0; },
            narrow(Text::tr("Keep what is derived from this project's footage beside it, or in the shared cache")))
        ->needs(project);
    cache.add_flag_function(
        "--offline,!--online", [&wanted](std::int64_t votes) { wanted.isOffline = votes > 0; },
        narrow(Text::tr("From now on, forbid downloads or allow them")));
    addJson(cache);
}

void Grammar::addSlurm(CLI::App& analyse) {
    ClusterRequest& request = arguments_.cluster;
    CLI::Option* slurm =
        analyse
            .add_option("--slurm", request.tasks, narrow(Text::tr("Spread the work over N tasks of a Slurm job array")))
            ->check(CLI::PositiveNumber.description(""))
            ->type_name("N");
    addTexts(analyse, "SBATCH_OPTION", request.sbatchOptions,
             narrow(Text::tr("Options for sbatch, after --, such as -- --partition=short --time=30")))
        ->needs(slurm);

    // Only a task calls this, so the help leaves it out.
    request.worker = QStringList{u"analyse-task"_s};
    CLI::App& task = add(narrow(request.worker.first()), runAnalysisTask, {}, {});
    addText(*task.group({}), "FILE", arguments_.workFile, {})->required();
}

} // namespace warpline
