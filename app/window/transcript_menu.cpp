// The commands that change the open video's steps and tiers.
#include "app/window/menus.h"
#include "core/editing/project_edits.h"
#include "widgets/style/plain.h"
#include "widgets/style/theme.h"

#include <QActionGroup>
#include <QApplication>
#include <QClipboard>
#include <QMenu>

namespace warpline {
namespace {

void deleteStep(Desk& desk) {
    StepIndex step;
    const bool isDeleted = desk.rewrite([&](const TranscriptEdits& make) {
        if (desk.scene().selection.side) {
            throw Failure(Text::tr("A boundary cannot be deleted. Merge its segments, or select one to delete."));
        }
        step = desk.targetStep();
        return make.remove(step);
    });
    if (isDeleted && step < desk.tier()->end()) {
        desk.select({desk.tier()->step(step).id});
    }
}

void copyFromVideo(Workbench& bench) {
    const Project& project = bench.desk.project();
    QList<Picker::Choice> choices;
    for (const auto& [video, tiers] : project.videos) {
        for (const Annotation& annotation : tiers) {
            if (!annotation.steps.isEmpty() && annotation.tier.id != bench.desk.tier()->annotation.tier.id) {
                const QString name = tiers.size() > 1 ? u"%1: %2"_s.arg(video.name, annotation.tier.name) : video.name;
                choices.append({name, Text::tr("steps: %1").arg(annotation.steps.size()), {}, [&bench, annotation] {
                                    bench.labelKeys.insert(writtenSteps(annotation, bench.desk.project()));
                                }});
            }
        }
    }
    new Picker(&bench.window, Text::tr("Copy the steps of"), choices);
}

void addTierCommands(Workbench& bench) {
    Desk& desk = bench.desk;
    const auto change = [&desk](const auto& make) {
        return desk.tier() != nullptr &&
               desk.edit([&] { return make(*desk.video(), desk.tier()->annotation.tier.id); });
    };
    bench.commands.add("add-tier", Text::tr("Add a tier…"), "Ctrl+T", [&bench, &desk, change] {
        askText(&bench.window, Text::tr("Name of the new tier, such as \"left hand\":"), {},
                [&desk, change](const QString& name) {
                    if (change([&](const AnnotatedVideo& video, TierId) { return addTier(video, name); })) {
                        desk.select({}, desk.scene().tiers.size() - 1);
                    }
                });
    });
    bench.commands.add("rename-tier", Text::tr("Rename this tier…"), "", [&bench, &desk, change] {
        askText(&bench.window, Text::tr("Name of this tier:"), desk.tier()->annotation.tier.name,
                [change](const QString& name) {
                    change([&](const AnnotatedVideo& video, TierId tier) { return renameTier(video, tier, name); });
                });
    });
    bench.commands.add("delete-tier", Text::tr("Delete this tier"), "", [change] { change(removeTier); });
}

} // namespace

void addTranscriptCommands(Workbench& bench, QMenu* menu) {
    CommandSet& commands = bench.commands;
    Desk& desk = bench.desk;
    LabelKeys& labelKeys = bench.labelKeys;
    const auto move = [&desk](std::int64_t by) {
        desk.rewrite([&](const TranscriptEdits& make) { return make.move(desk.targetStep(), desk.targetStep() + by); });
    };
    commands.begin(menu, CommandSet::Needs::AVideo);
    commands.add("type-step", Text::tr("Type a step"), "Ins; /");
    commands.add(
        "label", Text::tr("Choose a label by name…"), "R; F2", [&labelKeys] { labelKeys.pick(); }, Text::tr("Label…"));
    commands.add(
        "delete", Text::tr("Delete the step"), "Del; Backspace", [&desk] { deleteStep(desk); }, Text::tr("Delete"));
    commands.add(
        "optional", Text::tr("Make the step optional or required"), "?",
        [&desk] { desk.rewrite([&](const TranscriptEdits& make) { return make.toggleOptional(desk.targetStep()); }); },
        Text::tr("Optional"));
    commands.add("move-up", Text::tr("Move the step up"), "Ctrl+Up", [move] { move(-1); })->setIcon(iconOf(Glyph::Up));
    commands.add("move-down", Text::tr("Move the step down"), "Ctrl+Down", [move] { move(1); })
        ->setIcon(iconOf(Glyph::Down));
    commands.add("paste", Text::tr("Paste a list of steps"), "Ctrl+V",
                 [&labelKeys] { labelKeys.enter(QApplication::clipboard()->text()); });
    commands.add(
        "copy-from", Text::tr("Copy steps from another video…"), "", [&bench] { copyFromVideo(bench); },
        Text::tr("Copy from…"));
    commands.separate();
    auto* modes = new QActionGroup(menu);
    const auto addMode = [&](const char* id, const QString& text, const char* keys, LabelKeys::Mode mode) {
        QAction* action =
            modes->addAction(commands.add(id, text, keys, [&labelKeys, mode] { labelKeys.setMode(mode); }));
        action->setCheckable(true);
        action->setChecked(mode == labelKeys.mode());
    };
    addMode("mode-relabel", Text::tr("Label keys relabel"), "Ctrl+1", LabelKeys::Mode::Relabel);
    addMode("mode-write", Text::tr("Label keys write steps"), "Ctrl+2", LabelKeys::Mode::Write);
    addMode("mode-code", Text::tr("Label keys code by hand"), "Ctrl+3", LabelKeys::Mode::Code);
    commands.separate();
    addTierCommands(bench);
}

} // namespace warpline
