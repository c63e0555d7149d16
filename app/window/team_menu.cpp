// The commands for working with others, and for showing them the result.

#include "app/window/file_choosers.h"
#include "app/window/menus.h"
#include "core/use_cases/write_report.h"
#include "widgets/style/plain.h"

namespace warpline {
namespace {

void chooseReportFile(Workbench& bench, bool withFrames) {
    chooseNewFile(bench, Text::tr("Write a report"), usualReportPlace(bench.desk.project().path),
                  {Text::tr("Web page (*.html)")}, [&bench, withFrames](const QString& path) {
                      bench.files.onSavedStore(
                          [&files = bench.files, request = ReportRequest{path, bench.mediator.compared(), withFrames,
                                                                         true}](Store& store, const Job& job) {
                              return [&files, result = writeReport(store, request, job)] {
                                  files.showReport(result.summary(), result.report);
                              };
                          });
                  });
}

} // namespace

void addTeamCommands(Workbench& bench, QMenu* menu) {
    using enum CommandSet::Needs;
    CommandSet& commands = bench.commands;
    Mediator& mediator = bench.mediator;
    const auto addChooser = [&](const char* id, const QString& text, void (Mediator::*use)(const QStringList&)) {
        commands.add(id, text, "", [&bench, use] {
            chooseFiles(bench, Text::tr("Another annotator's project"), QFileDialog::ExistingFiles, projectFilter(),
                        std::bind_front(use, &bench.mediator));
        });
    };
    commands.begin(menu, Nothing);
    commands.add("annotator", Text::tr("Your name…"), "", [&bench] {
        askText(&bench.window, Text::tr("The name that your edits carry:"), currentAuthor(),
                [&bench](const QString& name) {
                    setCurrentAuthor(name);
                    bench.desk.say(Text::tr("Your edits carry the name %1.").arg(currentAuthor()));
                });
    });
    commands.separate(AProject);
    commands.add("blind", Text::tr("Work blind, on a copy"), "", [&mediator] { mediator.workBlind(); });
    addChooser("agree", Text::tr("Measure agreement with a copy…"), &Mediator::compare);
    addChooser("merge-project", Text::tr("Merge a copy into this project…"), &Mediator::merge);
    commands.separate(AVideo);
    commands.add(
        "keep-ours", Text::tr("In this conflict, keep this project's version"), "[",
        [&mediator] { mediator.decide(false); }, Text::tr("Keep this"));
    commands.add(
        "take-theirs", Text::tr("In this conflict, take the other version"), "]",
        [&mediator] { mediator.decide(true); }, Text::tr("Take this"));
    commands.add("keep-all-ours", Text::tr("In this video, keep all of this project's versions"), "",
                 [&mediator] { mediator.decideVideo(false); });
    commands.add("take-all-theirs", Text::tr("In this video, take all of the other versions"), "",
                 [&mediator] { mediator.decideVideo(true); });
    commands.separate(AProject);
    commands.add("report", Text::tr("Write a report…"), "", [&bench] { chooseReportFile(bench, false); });
    commands.add("report-frames", Text::tr("Write a report with pictures from the videos…"), "",
                 [&bench] { chooseReportFile(bench, true); });
}

} // namespace warpline
