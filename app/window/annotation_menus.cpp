// The commands that annotate the open video.

#include "app/window/menus.h"
#include "core/editing/project_edits.h"
#include "widgets/dialogs/details_dialog.h"
#include "widgets/style/plain.h"
#include "widgets/style/theme.h"

#include <QActionGroup>
#include <QApplication>
#include <QClipboard>
#include <QMenu>

#include <algorithm>

namespace warpline {
namespace {

void toggleFlag(Desk& desk) {
    const Frame frame = desk.playback().position();
    desk.rewrite([&](const TranscriptEdits& make) {
        for (const Mark& mark : desk.tier()->annotation.marks) {
            if (mark.kind == MarkKind::Flag && mark.start == frame) {
                return changeMark(mark, {});
            }
        }
        return make.addMark(MarkKind::Flag, frame, {});
    });
}

void addNote(Workbench& bench) {
    Desk& desk = bench.desk;
    desk.playback().pause();
    const Frame frame = desk.playback().position();
    const QList<Mark>& marks = desk.tier()->annotation.marks;
    const auto present = std::ranges::find_if(
        marks, [frame](const Mark& mark) { return mark.kind == MarkKind::Note && mark.start == frame; });
    if (present != marks.end()) {
        openMark(bench, *present);
        return;
    }
    askText(&bench.window, Text::tr("Note at frame %1:").arg(frame.value()), {}, [&desk, frame](const QString& text) {
        desk.rewrite([&](const TranscriptEdits& make) {
            return text.trimmed().isEmpty() ? Edit() : make.addMark(MarkKind::Note, frame, text);
        });
    });
}

void showDetails(Workbench& bench) {
    Desk& desk = bench.desk;
    desk.playback().pause();
    const Frame frame = desk.playback().position();
    const std::optional<StepIndex> selected = desk.scene().selectedStep();
    auto* dialog = new DetailsDialog(
        detailsAt(desk.project(), *desk.tier(), selected ? selected : desk.tier()->stepAt(frame), frame),
        desk.video()->video.id, &bench.window);
    QObject::connect(dialog, &DetailsDialog::changed, &desk, [&desk](const Detail& detail) {
        desk.edit([&] { return desk.tier() != nullptr ? changeDetail(*desk.tier(), detail) : Edit(); });
    });
    dialog->open();
}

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

void openMark(Workbench& bench, const Mark& mark) {
    const auto change = [&desk = bench.desk, mark](const QString& text) {
        desk.edit([&] { return changeMark(mark, text); });
    };
    if (mark.kind == MarkKind::Note) {
        askText(&bench.window, Text::tr("Note (clear it to remove it):"), mark.text, change);
    } else {
        ask(&bench.window, Text::tr("Remove the mark at frame %1?").arg(mark.start.value()), {}, Text::tr("Remove"),
            [change] { change({}); });
    }
}

void addCorrectCommands(Workbench& bench, QMenu* menu) {
    CommandSet& commands = bench.commands;
    Desk& desk = bench.desk;
    Reviewer& reviewer = bench.reviewer;
    using Make = std::function<Edit(const Corrections&, Frame)>;
    const auto addCorrection = [&](const char* id, const QString& text, const char* keys, const Make& make,
                                   const QString& shortText = {}) {
        commands.add(
            id, text, keys,
            [&desk, make] {
                desk.correct(
                    [&](const Corrections& corrections) { return make(corrections, desk.playback().position()); });
            },
            shortText);
    };

    commands.begin(menu, CommandSet::Needs::AVideo);
    commands.add(
        "accept", Text::tr("Accept and go on, or mark a boundary while playing"), "Return; Enter",
        [&reviewer] { reviewer.accept(); }, Text::tr("Accept"));
    commands.add("skip", Text::tr("Next doubtful boundary"), "N", [&reviewer] { reviewer.next(); }, Text::tr("Skip"));
    commands.addToggle("review-all", Text::tr("Review across all videos"), "",
                       [&reviewer](bool isOn) { reviewer.setAllVideos(isOn); });
    commands.add("deselect", Text::tr("Cancel the move, or deselect"), "Esc", [&desk] {
        if (desk.isProposing()) {
            desk.dropProposal();
        } else {
            desk.select({});
        }
    });
    commands.separate();
    addCorrection("confirm-transition", Text::tr("Confirm the transition"), "T",
                  [&desk](const Corrections& make, Frame) {
                      return make.confirmTransition(desk.targetBoundary().transition(*desk.tier()));
                  });
    addCorrection("confirm-segment", Text::tr("Confirm the segment"), "C",
                  [&desk](const Corrections& make, Frame) { return make.confirmSegment(desk.targetStep()); });
    addCorrection("confirm-video", Text::tr("Confirm the whole video"), "Ctrl+Return",
                  [](const Corrections& make, Frame) { return make.confirmAll(); });
    commands.separate();
    addCorrection(
        "pin-start", Text::tr("The step starts at the playhead"), "I",
        [&desk](const Corrections& make, Frame frame) { return make.pinSide(desk.targetStep(), Side::Start, frame); });
    addCorrection("pin-end", Text::tr("The step ends after the playhead"), "O",
                  [&desk](const Corrections& make, Frame frame) {
                      return make.pinSide(desk.targetStep(), Side::End, frame + 1);
                  });
    addCorrection("pin-inside", Text::tr("The step is at the playhead"), "P",
                  [&desk](const Corrections& make, Frame frame) { return make.pinInside(desk.targetStep(), frame); });
    addCorrection("unpin", Text::tr("Remove pins"), "U", [&desk](const Corrections& make, Frame) {
        const std::optional<Boundary> boundary = desk.scene().selectedBoundary();
        return boundary ? make.unpin(*boundary) : make.unpin(desk.targetStep());
    });
    commands.add("gap", Text::tr("Open or close a gap"), "G", [&reviewer] { reviewer.toggleGap(); }, Text::tr("Gap"));
    commands.separate();
    addCorrection("split", Text::tr("Split at the playhead"), "S", [&desk](const Corrections& make, Frame frame) {
        const std::optional<StepIndex> step = desk.tier()->stepAt(frame);
        return make.split(step ? *step : desk.targetStep(), frame);
    });
    addCorrection("merge", Text::tr("Merge with the next segment"), "M", [&desk](const Corrections& make, Frame) {
        const std::optional<StepIndex> ending = desk.scene().selectedBoundary().value_or(Boundary()).ending;
        return make.mergeWithNext(ending ? *ending : desk.targetStep());
    });
    commands.separate();
    commands.add("details", Text::tr("Modifiers, subject and variables…"), "D", [&bench] { showDetails(bench); });
    commands.add("note", Text::tr("Add a note…"), "Shift+N", [&bench] { addNote(bench); });
    commands.add("flag", Text::tr("Set or remove a flag"), "F", [&desk] { toggleFlag(desk); });
}

void addTranscriptCommands(Workbench& bench, QMenu* menu) {
    CommandSet& commands = bench.commands;
    Desk& desk = bench.desk;
    LabelKeys& labelKeys = bench.labelKeys;
    const auto move = [&desk](std::int64_t by) {
        desk.rewrite([&](const TranscriptEdits& make) { return make.move(desk.targetStep(), desk.targetStep() + by); });
    };
    commands.begin(menu, CommandSet::Needs::AVideo);
    commands.add("type-step", Text::tr("Type a step"), "Ins; /", [] {});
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
