// The commands that move through the open video.

#include "app/window/menus.h"
#include "widgets/style/theme.h"

#include <algorithm>

namespace warpline {
namespace {

constexpr Seconds kJump{1.0};
constexpr Seconds kAroundBoundary{1.5};

/// The frames from the playhead to the one that is `by` later.
std::int64_t framesToJump(Playback& playback, Seconds by) {
    const std::int64_t frames =
        playback.times().boundaryNearest(playback.times().startOf(playback.position()) + by) - playback.position();
    return by > Seconds(0) ? std::max<std::int64_t>(frames, 1) : std::min<std::int64_t>(frames, -1);
}

void changeSpeed(Playback& playback, std::ptrdiff_t by) {
    const auto& speeds = Playback::kSpeeds;
    const std::ptrdiff_t index = std::ranges::lower_bound(speeds, playback.speed()) - speeds.begin();
    playback.setSpeed(speeds.at(std::clamp<std::ptrdiff_t>(index + by, 0, std::ssize(speeds) - 1)));
}

void playSegment(Desk& desk, bool loops) {
    desk.attempt([&] {
        desk.select({desk.tier()->step(desk.targetStep()).id});
        desk.playback().playRange(desk.tier()->frames(desk.targetStep()), loops);
    });
}

void playAroundBoundary(Desk& desk) {
    desk.attempt([&] {
        const FrameTimes& times = desk.playback().times();
        const Seconds time = times.startOf(desk.targetBoundary().frame);
        desk.playback().playRange({times.frameAt(time - kAroundBoundary), times.frameAt(time + kAroundBoundary) + 1},
                                  false);
    });
}

void stepThroughSegments(Desk& desk, bool forwards) {
    const std::optional<StepIndex> selected = desk.scene().selectedStep();
    const StepIndex here = desk.tier()->stepFrom(desk.playback().position());
    desk.visit(selected ? *selected + (forwards ? 1 : -1) : std::min(here, desk.tier()->end() - 1));
}

} // namespace

void addPlayCommands(Workbench& bench, QMenu* menu) {
    CommandSet& commands = bench.commands;
    Desk& desk = bench.desk;
    Playback& playback = desk.playback();
    Reviewer& reviewer = bench.reviewer;
    const auto step = [&playback, &reviewer](std::int64_t frames) {
        playback.pause();
        reviewer.nudge(frames);
    };
    commands.begin(menu, CommandSet::Needs::AVideo);
    QAction* play = commands.add("play", Text::tr("Play or pause"), "Space; K", [&desk, &playback] {
        if (playback.isPlaying()) {
            playback.pause();
        } else {
            desk.select({});
            playback.play();
        }
    });
    QAction* loop = commands.add("loop", Text::tr("Loop the segment"), "Ctrl+L", [&desk, &playback] {
        if (playback.isLooping()) {
            playback.pause();
        } else {
            playSegment(desk, true);
        }
    });
    commands.add("play-segment", Text::tr("Play the segment"), "Shift+Space", [&desk] { playSegment(desk, false); });
    commands.add("play-around", Text::tr("Play around the boundary"), "A; Ctrl+Shift+Space",
                 [&desk] { playAroundBoundary(desk); });
    commands.add("faster", Text::tr("Faster"), "L", [&playback] { changeSpeed(playback, 1); });
    commands.add("slower", Text::tr("Slower"), "J", [&playback] { changeSpeed(playback, -1); });
    QAction* sound =
        commands.addToggle("sound", Text::tr("Sound"), "Ctrl+M", [&playback](bool isOn) { playback.setAudible(isOn); });
    commands.separate();
    commands.add("back", Text::tr("One frame back"), "Left", [step] { step(-1); })->setIcon(iconOf(Glyph::StepBack));
    commands.add("forward", Text::tr("One frame forward"), "Right", [step] { step(1); })
        ->setIcon(iconOf(Glyph::StepForward));
    commands.add("jump-back", Text::tr("One second back"), "Shift+Left",
                 [&] { reviewer.nudge(framesToJump(playback, -kJump)); });
    commands.add("jump-forward", Text::tr("One second forward"), "Shift+Right",
                 [&] { reviewer.nudge(framesToJump(playback, kJump)); });
    commands.add("first-frame", Text::tr("First frame"), "Home", [&desk] { desk.seek(Frame(0)); });
    commands.add("last-frame", Text::tr("Last frame"), "End", [&desk] { desk.seek(desk.tier()->video.end()); });
    commands.separate();
    commands.add("next-segment", Text::tr("Next segment"), "Tab", [&desk] { stepThroughSegments(desk, true); });
    commands.add("previous-segment", Text::tr("Previous segment"), "Shift+Tab",
                 [&desk] { stepThroughSegments(desk, false); });
    commands.add("next-boundary", Text::tr("Next boundary"), "Ctrl+Right",
                 [&reviewer] { reviewer.selectBoundary(true); });
    commands.add("previous-boundary", Text::tr("Previous boundary"), "Ctrl+Left",
                 [&reviewer] { reviewer.selectBoundary(false); });

    loop->setCheckable(true);
    loop->setIcon(iconOf(Glyph::Loop));
    sound->setChecked(true);
    sound->setIcon(iconOf(Glyph::Sound));
    const auto showState = [&playback, play, loop] {
        play->setIcon(iconOf(playback.isPlaying() ? Glyph::Pause : Glyph::Play));
        loop->setChecked(playback.isLooping());
    };
    showState();
    QObject::connect(&playback, &Playback::stateChanged, play, showState);
    QObject::connect(loop, &QAction::triggered, loop, showState);
}

} // namespace warpline
