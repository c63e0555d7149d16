// The commands that correct the open video's segments, and mark it.

#include "app/window/menus.h"
#include "core/editing/project_edits.h"
#include "widgets/dialogs/details_dialog.h"
#include "widgets/style/plain.h"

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

} // namespace warpline
