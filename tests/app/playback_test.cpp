#include "core/features/waveform.h"
#include "core/media/sound_reader.h"
#include "support/window_test.h"

namespace warpline {
namespace {

class Playing : public WindowTest {
protected:
    Playback& playback() { return ui->desk().playback(); }
};

TEST_F(Playing, SteppingIsExactBothWaysAcrossKeyFrames) {
    openNumbered(300);
    ui->press(u"End"_s);
    for (int expected = 299; expected > 80; --expected) {
        ASSERT_EQ(shownNumber(), expected);
        ui->press(u"Left"_s);
    }
    ui->press(u"Right Right Right"_s);
    EXPECT_EQ(shownNumber(), 83);
    ui->press(u"Home Left"_s);
    EXPECT_EQ(shownNumber(), 0);
}

TEST_F(Playing, AJumpLandsOnTheSameFrameAtAnySpeed) {
    openNumbered(300);
    ui->press(u"J J J"_s);
    for (const double speed : Playback::kSpeeds) {
        EXPECT_EQ(playback().speed(), speed);
        ui->press(u"Home Shift+Right Shift+Right Shift+Right Shift+Left L"_s);
        EXPECT_EQ(shownNumber(), 50) << speed;
    }
}

TEST_F(Playing, PausingAtSpeedKeepsTheFrameOnScreen) {
    openNumbered(1000);
    ui->press(u"L L L L Space"_s);
    WindowDriver::until([&] { return playback().position() > Frame(20); });
    const int onScreen = fixtures::numberIn(playback().picture());
    ui->press(u"Space F"_s);
    ui->settle();
    EXPECT_EQ(shownNumber(), onScreen);
    EXPECT_EQ(firstTier().marks.at(0).start, Frame(onScreen));
}

TEST_F(Playing, ALoopStaysInItsSegmentAndPlayingAroundComesBack) {
    openAligned();
    ui->click(Frame(90));
    QList<Frame> played;
    QObject::connect(&playback(), &Playback::moved, &ui->window, [&](Frame frame) { played << frame; });
    playback().setSpeed(8);
    ui->press(u"Ctrl+L"_s);
    WindowDriver::until([&] { return played.count(ui->frames(2).end - 1) >= 2; });
    ui->press(u"Space"_s);
    EXPECT_TRUE(std::ranges::all_of(played, [&](Frame frame) { return ui->frames(2).contains(frame); }));

    const Frame boundary = ui->frames(2).start;
    ui->click(boundary);
    ui->press(u"A"_s);
    WindowDriver::until([&] { return !playback().isPlaying(); });
    EXPECT_THAT(played, testing::Contains(boundary + 15));
    EXPECT_EQ(playback().position(), boundary);
    playback().disconnect(&ui->window);
}

class Sound : public Scratch {
protected:
    static bool isLoudAt(SoundReader& reader, Seconds time) {
        reader.seek(time);
        const QByteArray bytes = reader.read(80);
        const std::span samples(reinterpret_cast<const std::int16_t*>(bytes.constData()), bytes.size() / 2);
        return std::ranges::max(samples) > 8000;
    }

    Report report;
};

TEST_F(Sound, SharesTheClockOfTheFrames) {
    const QString silent = fixtures::numberedVideo(path(u"silent.mp4"_s), 125);
    for (const QString& name : {u"a.mp4"_s, u"a.mkv"_s, u"a.ts"_s}) {
        // A beep from 2.0 to 2.2 s, which is frames 50 to 54.
        fixtures::ffmpeg(u"-f lavfi -i aevalsrc=sin(3000*t)*between(t\\,2\\,2.2):d=4 -i "_s + silent, u"-c:v copy"_s,
                         path(name));
        const FrameTimes times = indexMedia(path(name), report).times;
        const Matrix waveform = waveformOf(FeatureCache::shared(), path(name), name, times, Job());
        const auto onset =
            std::ranges::find_if(waveform.values(), [](float peak) { return peak > 0.5F; }) - waveform.values().begin();
        EXPECT_NEAR((kWaveformStep * onset).count(), times.startOf(Frame(50)).count(), 0.015) << name.toStdString();

        const auto reader = std::make_unique<SoundReader>(path(name), times.originTime(), 8000);
        for (const int frame : {56, 51, 49, 54, 120}) {
            EXPECT_EQ(isLoudAt(*reader, times.startOf(Frame(frame))), frame >= 50 && frame < 55) << frame;
        }
    }
}

} // namespace
} // namespace warpline
