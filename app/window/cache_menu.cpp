// The commands that concern the cache and downloads.

#include "app/window/menus.h"
#include "core/features/cache_settings.h"
#include "core/use_cases/keep_cache.h"
#include "widgets/style/plain.h"

#include <QInputDialog>
#include <QMenu>

namespace warpline {
namespace {

/// As a job, since it may touch many files.
void changeCacheThen(Workbench& bench, const std::function<Report(const Project&, const Job&)>& change,
                     const std::function<void()>& then) {
    bench.files.jobs().run([&bench, change, then, project = bench.desk.project()](const Job& job) {
        Report report;
        report.attempt([&] { report = change(project, job); });
        return [&bench, then, report, status = cacheStatusOf(project)] {
            then();
            bench.files.showReport(Text::tr("The cache in %1 now holds %2.").arg(status.folder, sizeText(status.bytes)),
                                   report);
        };
    });
}

void askToClearCache(Workbench& bench) {
    bench.files.jobs().run([&bench, project = bench.desk.project()](const Job&) {
        return [&bench, status = cacheStatusOf(project)] {
            const auto clear = [](const Project& open, const Job&) { return clearCache(open); };
            ask(&bench.window,
                Text::tr("Clear the %1 in %2? No annotation is lost, but videos will have to be analysed again.")
                    .arg(sizeText(status.bytes), status.folder),
                {}, Text::tr("Clear"), [&bench, clear] { changeCacheThen(bench, clear, [] {}); });
        };
    });
}

void askForCacheLimit(Workbench& bench) {
    auto* dialog = new QInputDialog(&bench.window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setLabelText(Text::tr("The most that a cache may hold, in gigabytes:"));
    dialog->setDoubleRange(0, CacheSettings::kMostGigabytes);
    dialog->setDoubleValue(static_cast<double>(CacheSettings::load().limit) / CacheSettings::kGigabyte);
    QObject::connect(dialog, &QInputDialog::doubleValueSelected, &bench.window, [&bench](double gigabytes) {
        const auto limit = [gigabytes](const Project& project, const Job&) {
            CacheSettings{qRound64(gigabytes * CacheSettings::kGigabyte), CacheSettings::load().isOffline}.save();
            trimCache(project);
            return Report();
        };
        changeCacheThen(bench, limit, [] {});
    });
    dialog->open();
}

} // namespace

void addCacheCommands(Workbench& bench, QMenu* menu) {
    CommandSet& commands = bench.commands;
    commands.separate(CommandSet::Needs::AProject);
    QAction* beside = commands.addToggle("cache-beside", Text::tr("Keep the cache beside this project"), "");
    commands.begin(menu, CommandSet::Needs::Nothing);
    commands.add("cache-limit", Text::tr("Limit the cache…"), "", [&bench] { askForCacheLimit(bench); });
    commands.add("cache-clear", Text::tr("Clear the cache…"), "", [&bench] { askToClearCache(bench); });
    QAction* offline = commands.addToggle("offline", Text::tr("Work offline"), "");

    // The command line can change both while the window is open.
    const auto showChoices = [&bench, beside, offline] {
        beside->setChecked(FeatureCache::of(bench.desk.project().path) != FeatureCache::shared());
        offline->setChecked(CacheSettings::load().isOffline);
    };
    showChoices();
    QObject::connect(menu, &QMenu::aboutToShow, beside, showChoices);
    QObject::connect(&bench.desk, &Desk::projectOpened, beside, showChoices);

    QObject::connect(beside, &QAction::triggered, beside, [&bench, showChoices](bool isOn) {
        const bool wasMeasuring = bench.learner.measuring().isBusy();
        bench.learner.measuring().cancel(); // or its next result would go to the old place
        const auto move = [isOn](const Project& project, const Job& job) {
            return keepCacheBeside(project, isOn, job);
        };
        changeCacheThen(bench, move, [&bench, showChoices, wasMeasuring] {
            showChoices();
            if (wasMeasuring) {
                bench.learner.resumeMeasuring();
            }
        });
    });
    QObject::connect(offline, &QAction::triggered, offline, [&bench, showChoices](bool isOn) {
        if (Report report; !report.attempt([isOn] { CacheSettings{CacheSettings::load().limit, isOn}.save(); })) {
            ask(&bench.window, report.failures.first());
        }
        showChoices();
    });
}

} // namespace warpline
