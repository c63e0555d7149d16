// The commands that concern what the model learns from, where it runs and how well it does.

#include "app/window/file_choosers.h"
#include "app/window/menus.h"
#include "app/window/settings.h"
#include "core/editing/fact_edits.h"
#include "core/editing/project_edits.h"
#include "core/knowledge/librarian.h"
#include "widgets/dialogs/accuracy_dialog.h"
#include "widgets/dialogs/splits_dialog.h"

#include <QActionGroup>

namespace warpline {
namespace {

void showAccuracy(Workbench& bench) {
    bench.files.onSavedStore([&bench, tier = bench.desk.tierName()](Store& store, const Job& job) {
        return [&bench, tier, labels = accuracyByLabel(store, tier, job)] {
            const Project& project = bench.desk.project();
            (new AccuracyDialog(project, expectedAccuracy(project, tier), labels, &bench.window))->open();
        };
    });
}

void addTrainingCommands(Workbench& bench) {
    CommandSet& commands = bench.commands;
    QAction* retrain = commands.add("retrain", Text::tr("Retrain"), "F6", [&bench] { bench.coach.retrain(); });
    retrain->setToolTip(Text::tr("Train a network on all transcripts and corrections, in the background"));
    commands.add(
        "segment", Text::tr("Suggest transcripts for videos with none"), "F7", [&bench] { bench.coach.segment(); },
        Text::tr("Suggest transcripts"));
    commands.add(
        "splits", Text::tr("Subjects and test videos…"), "",
        [&bench] {
            auto* dialog = new SplitsDialog(bench.desk.project(), &bench.window);
            QObject::connect(dialog, &SplitsDialog::edited, &bench.desk,
                             [&bench](const Edit& edit) { bench.desk.edit([&] { return edit; }); });
            dialog->open();
        },
        Text::tr("Test videos…"));
    commands.add(
        "import-model", Text::tr("Import a model…"), "",
        [&bench] {
            chooseFiles(bench, Text::tr("Import a model"), QFileDialog::ExistingFile, {},
                        [&bench](const QStringList& paths) { bench.coach.importFrom(paths.front()); });
        },
        Text::tr("Import…"));
}

void addSourceCommand(Workbench& bench, const char* id, const QString& text, const QString& shortText, FactKind kind) {
    const auto take = [&bench, kind](const QStringList& paths) {
        bench.desk.runOnStore(bench.files.jobs(), [&bench, kind, path = paths.front()](Store&, const Job&) {
            return [&bench, kind, checked = checkedSource(kind, path)] {
                bench.desk.edit([&] { return stateSource(bench.desk.project(), kind, checked); });
            };
        });
    };
    bench.commands.add(
        id, text, "", [&bench, text, take] { chooseFiles(bench, text, QFileDialog::ExistingFile, {}, take); },
        shortText);
}

void addRecognitionCommands(Workbench& bench) {
    CommandSet& commands = bench.commands;
    QAction* retrain = commands.add(
        "retrain-recogniser", Text::tr("Retrain the recogniser"), "Shift+F6",
        [&bench] { bench.coach.retrainRecogniser(); }, Text::tr("Retrain recogniser"));
    retrain->setToolTip(Text::tr("Learn verbs and nouns from all examples and confirmed segments, in the background"));
    addSourceCommand(bench, "verbnet", Text::tr("Link verbs by a copy of VerbNet…"), Text::tr("VerbNet…"),
                     FactKind::VerbNet);
    addSourceCommand(bench, "captions", Text::tr("Learn what goes together from captions…"), Text::tr("Captions…"),
                     FactKind::Captions);
    commands.separate(CommandSet::Needs::AVideo);
    commands.add("accept-suggestion", Text::tr("Accept the suggested action"), "Y", {}, Text::tr("Accept"));
    commands.add("next-suggestion", Text::tr("Mark the next suggested action"), "Shift+Y", {}, Text::tr("Next"));
}

void addDeviceCommands(Workbench& bench) {
    auto* group = new QActionGroup(&bench.window);
    const auto add = [&](const char* id, const QString& text, DeviceChoice device) {
        QAction* action = group->addAction(bench.commands.addToggle(id, text, ""));
        action->setChecked(chosenDevice() == device);
        QObject::connect(action, &QAction::triggered, group, [&bench, group, device] {
            // The mark follows the setting, which changes only once the device is known to be there.
            group->actions().at(static_cast<int>(chosenDevice()))->setChecked(true);
            bench.files.jobs().run([&bench, group, device](const Job&) {
                if (device == DeviceChoice::Cuda) {
                    requireCuda();
                }
                return [&bench, group, device] {
                    settings().setValue("device", static_cast<int>(device));
                    group->actions().at(static_cast<int>(device))->setChecked(true);
                    bench.learner.followSettings();
                };
            });
        });
    };
    add("device-auto", Text::tr("Compute wherever is faster"), DeviceChoice::Automatic);
    add("device-cpu", Text::tr("Compute on the processor"), DeviceChoice::Cpu);
    add("device-cuda", Text::tr("Compute on the graphics card (CUDA)"), DeviceChoice::Cuda);
}

} // namespace

void addLearnCommands(Workbench& bench, QMenu* menu) {
    CommandSet& commands = bench.commands;
    Desk& desk = bench.desk;
    commands.begin(menu, CommandSet::Needs::AVideo);
    commands.add(
        "align", Text::tr("Learn afresh and align all"), "F5", [&bench] { bench.files.align(); },
        Text::tr("Align all"));
    commands.add("accuracy", Text::tr("Accuracy by label…"), "", [&bench] { showAccuracy(bench); });
    commands.separate(CommandSet::Needs::AProject);
    addTrainingCommands(bench);
    commands.separate();
    addRecognitionCommands(bench);
    commands.separate(CommandSet::Needs::AVideo);
    commands.add("region-video", Text::tr("Draw a region for this video"), "");
    commands.add("region-tier", Text::tr("Draw a region for this tier"), "");
    commands.add("region-none", Text::tr("Use the whole picture"), "",
                 [&desk] { desk.edit([&] { return setRegion(*desk.video(), {}, {}); }); });
    commands.separate(CommandSet::Needs::Nothing);
    QAction* appearance = commands.addToggle("appearance", Text::tr("Use appearance as well as motion"), "");
    appearance->setChecked(usesAppearance());
    QObject::connect(appearance, &QAction::triggered, &bench.learner, [&bench](bool isOn) {
        settings().setValue("appearance", isOn);
        bench.learner.followSettings();
    });
    commands.separate();
    addDeviceCommands(bench);
    addCacheCommands(bench, menu);
}

} // namespace warpline
