// The commands that take work out of a project, or bring a colleague's in.

#include "app/cli/grammar.h"
#include "core/formats/export_format.h"

namespace warpline {

void Grammar::addOverwrite(CLI::App& command) {
    command.add_flag("--overwrite", arguments_.exporting.mayOverwrite,
                     narrow(Text::tr("Also replace files that are not an unchanged export")));
}

void Grammar::defineExport() {
    CLI::App& command =
        onProject("export", runExport, narrow(Text::tr("Write the result, and say how much of it is unreviewed")),
                  "export kitchen.warpline results --format csv");
    ExportRequest& request = arguments_.exporting;
    addText(command, "OUT", request.folder, narrow(Text::tr("The folder to write into")))->required();
    std::vector<std::string> names;
    QStringList help;
    for (const ExportFormat& format : exportFormats()) {
        names.push_back(format.name.toString().toStdString());
        help << u"%1: %2"_s.arg(format.name, Text::tr(format.description));
    }
    addText(command, "--format", request.format, help.join(u'\n').toStdString())
        ->required()
        ->transform(CLI::IsMember(names, CLI::ignore_case).description(""))
        ->type_name("F");
    command.add_flag("--confirmed-only", request.confirmedOnly,
                     narrow(Text::tr("Leave out what no person has confirmed")));
    command.add_flag("--with-features", request.withFeatures,
                     narrow(Text::tr("For mstcn, also write features with a column a frame")));
    command.add_flag("--dry-run", arguments_.isDryRun, narrow(Text::tr("Only say what the format would lose")));
    addOverwrite(command);
    addTier(command, narrow(Text::tr("Export only this tier")));
}

void Grammar::defineDocuments() {
    CLI::App& report = onProject("report", runReport,
                                 narrow(Text::tr("Write one HTML page on progress, labels, agreement and effort")),
                                 "report kitchen.warpline report.html");
    addText(report, "FILE", arguments_.outputFile,
            narrow(Text::tr("The page to write. The default is NAME.html beside the project")));
    addTexts(report, "--with", arguments_.team.others,
             narrow(Text::tr("Copies to measure agreement with, beside those that have been merged")))
        ->type_name("COPY");
    report.add_flag("--frames", arguments_.team.withFrames,
                    narrow(Text::tr("Put pictures from the videos into the page")));
    addOverwrite(report);

    CLI::App& plot = onProject("plot", runPlot, narrow(Text::tr("Draw a chart of the Analysis page")),
                               "plot kitchen.warpline durations.svg --chart durations");
    addText(plot, "FILE", arguments_.outputFile, narrow(Text::tr("The picture to write, ending in .png, .svg or .pdf")))
        ->required();
    addChoice<qsizetype>(plot, "--chart", arguments_.chart,
                         {{"confusions", 0}, {"accuracy", 1}, {"durations", 2}, {"transitions", 3}},
                         narrow(Text::tr("Which one")))
        ->required();
    addTier(plot, narrow(Text::tr("Show this tier instead of the first")));
    addOverwrite(plot);
}

void Grammar::defineTeamwork() {
    TeamArguments& team = arguments_.team;
    CLI::App& merge =
        onProject("merge", runMerge, narrow(Text::tr("Bring in the work from other copies of the project")),
                  "merge kitchen.warpline second.warpline");
    addTexts(merge, "COPY", team.others, narrow(Text::tr("The other copies, which are only read")))->required();

    CLI::App& decide =
        onProject("decide", runDecide, narrow(Text::tr("Settle the conflicts that a merge has put in the queue")),
                  "decide kitchen.warpline --take theirs --video tea");
    addChoice(decide, "--take", team.takesTheirs, {{"ours", false}, {"theirs", true}},
              narrow(Text::tr("Whose version to keep")))
        ->required();
    addText(decide, "--video", arguments_.video, narrow(Text::tr("Only in this video")))->type_name("NAME");

    addText(decide, "--from", team.annotator, narrow(Text::tr("Only those with this annotator")))->type_name("NAME");

    CLI::App& agree = onProject("agree", runAgree, narrow(Text::tr("Measure how far annotators agree")),
                                "agree first.warpline second.warpline");
    CLI::Option* copies = addTexts(agree, "COPY", team.others, narrow(Text::tr("The other annotators' projects")));
    addTier(agree, narrow(Text::tr("Compare only this tier")));
    addText(agree, "--with-tier", team.otherTier,
            narrow(Text::tr("Compare with another tier of the same project instead")))
        ->type_name("NAME")
        ->excludes(copies);
    addJson(agree);

    CLI::App& blind =
        onProject("blind", runBlind, narrow(Text::tr("Make a copy that shows neither suggestions nor anyone's work")),
                  "blind kitchen.warpline second.warpline");
    addText(blind, "COPY", arguments_.outputFile, narrow(Text::tr("The new project file")))->required();
    blind.add_flag("--no-transcripts", team.withoutTranscripts, narrow(Text::tr("Leave out the lists of steps too")));
}

} // namespace warpline
