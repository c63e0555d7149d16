// The commands that write files for other tools, and for people.

#include "app/cli/commands.h"
#include "app/cli/printing.h"
#include "core/common/files.h"
#include "core/formats/export_folder.h"
#include "core/use_cases/write_report.h"
#include "widgets/analysis/charts.h"
#include "widgets/analysis/plot_file.h"
#include "widgets/style/theme.h"

namespace warpline {
namespace {

ExitStatus unlessItOverwrites(const std::function<ExitStatus()>& write) {
    try {
        return write();
    } catch (const WouldOverwrite& refusal) {
        throw Failure(Text::tr("%1 Choose another place, or add --overwrite.").arg(refusal.message()));
    }
}

} // namespace

ExitStatus runExport(const Arguments& arguments, Console& console) {
    Store store(arguments.project);
    ExportRequest request = arguments.exporting;
    request.tier = arguments.tier;
    const Project project = store.snapshot();
    const QStringList losses = lossesOf(project, request);
    if (arguments.isDryRun) {
        console.result(losses.isEmpty()
                           ? Text::tr("This format keeps all of these segments, with their status, marks and details.")
                           : losses.join(u'\n'));
        return Success;
    }
    std::ranges::for_each(losses, [&](const QString& loss) { console.message(loss); });
    return unlessItOverwrites([&] { return conclude(console, exportProject(store, project, request, console.job())); });
}

ExitStatus runReport(const Arguments& arguments, Console& console) {
    Store store(arguments.project);
    const ReportRequest request{arguments.outputFile.isEmpty() ? usualReportPlace(arguments.project)
                                                               : arguments.outputFile,
                                arguments.team.others, arguments.team.withFrames, arguments.exporting.mayOverwrite};
    return unlessItOverwrites([&] { return conclude(console, writeReport(store, request, console.job())); });
}

ExitStatus runPlot(const Arguments& arguments, Console& console) {
    constexpr QSize kUsualSize{1000, 620};
    Store store(arguments.project);
    const Project project = store.snapshot();
    project.requireTier(arguments.tier);
    return unlessItOverwrites([&] {
        requireWritable(arguments.outputFile, sourcesOf(project), arguments.exporting.mayOverwrite);
        applyTheme(Theme::Light);
        LabelChart chart(chartKinds().at(arguments.chart));
        chart.setStatistics(statisticsOf(store, arguments.tier, console.job()), LabelStyles(project.labels));
        chart.resize(kUsualSize);
        writeAtomically(arguments.outputFile, plotFile(chart, arguments.outputFile));
        console.result(Text::tr("Saved %1.").arg(arguments.outputFile));
        return Success;
    });
}

} // namespace warpline
