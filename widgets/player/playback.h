#pragma once

#include "core/session/frame_server.h"
#include "widgets/player/sound_output.h"

#include <QTimer>

namespace warpline {

/// The playhead of one video, and its pictures. While playing, position() is always the frame on screen.
class Playback : public QObject {
    Q_OBJECT

public:
    static constexpr std::array kSpeeds{0.25, 0.5, 0.75, 1.0, 1.5, 2.0, 3.0, 4.0, 6.0, 8.0};

    Playback();

    /// With an empty path there are no pictures, and all else works the same. The position is kept.
    void open(const QString& path, const MediaIndex& index);

    Frame position() const { return position_; }
    const FrameTimes& times() const { return index_.times; }
    const QImage& picture() const { return picture_; }
    const QImage& previousPicture() const { return previous_; }
    /// The frame that picture() shows, which after a seek is for a moment still the old one.
    Frame pictureFrame() const { return pictureFrame_; }

    bool isPlaying() const { return timer_.isActive(); }
    bool isLooping() const { return isPlaying() && loops_; }
    double speed() const { return speed_; }

    void seek(Frame frame);
    void play();
    /// Plays these frames again and again, or once and then goes back to where it was.
    void playRange(FrameRange frames, bool loops);
    void pause();
    void setSpeed(double speed);
    void setAudible(bool isAudible);

    /// The room for one picture in device pixels, and whether the frame before is wanted too.
    void setView(QSize room, bool withPrevious);

signals:
    void moved(warpline::Frame position);
    void pictureChanged();
    void stateChanged();
    void failed(const QString& message);

private:
    void start(FrameRange frames, Frame from);
    void restartClock(Frame from);
    void advance();
    void requestPicture(Frame frame);
    void showPicture(Frame frame, const QImage& picture, const QImage& previous);

    MediaIndex index_;
    Frame position_;
    QImage picture_;
    QImage previous_;
    Frame pictureFrame_;
    QSize room_{640, 360};
    bool withPrevious_ = false;
    std::optional<Frame> awaited_;

    QTimer timer_;
    FrameRange range_;
    bool loops_ = false;
    std::optional<Frame> returnTo_;
    double speed_ = 1;
    bool isAudible_ = true;
    Seconds clockStart_{};
    std::chrono::steady_clock::time_point clockSince_;

    std::unique_ptr<FrameServer> frames_;
    std::unique_ptr<SoundOutput> sound_;
};

} // namespace warpline
