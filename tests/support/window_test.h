#pragma once

#include "support/project_test.h"
#include "support/window_driver.h"

#include <QTest>

namespace warpline {

inline FrameRange framesFrom(int start, int end) {
    return {Frame(start), Frame(end)};
}

/// A test with the real window.
class WindowTest : public ProjectTest {
protected:
    /// The project of makeAlignedProject(), open on "v0".
    void openAligned() {
        makeAlignedProject();
        ui->open(projectPath());
    }

    /// One video whose frames show their numbers, open with its picture showing.
    void openNumbered(int frames, const QByteArray& transcript = {}) {
        fixtures::numberedVideo(path(u"film.mp4"_s), frames, u"-g 100 -sc_threshold 0"_s);
        if (!transcript.isEmpty()) {
            write(u"film.txt"_s, transcript);
        }
        importAll();
        ui->open(projectPath());
        shownNumber();
    }

    /// The number in the player's picture, once that has caught up with the playhead.
    int shownNumber() {
        const Playback& playback = ui->desk().playback();
        WindowDriver::until(
            [&] { return !playback.picture().isNull() && playback.pictureFrame() == playback.position(); });
        return fixtures::numberIn(playback.picture());
    }

    void restart() {
        ui->window.close();
        WindowDriver::until([this] { return !ui->window.isVisible(); });
        ui.reset();
        ui = std::make_unique<WindowDriver>();
    }

    std::unique_ptr<WindowDriver> ui = std::make_unique<WindowDriver>();
};

} // namespace warpline
