#include "widgets/player/playback.h"

#include <algorithm>

namespace warpline {

Playback::Playback() {
    timer_.setTimerType(Qt::PreciseTimer);
    timer_.setInterval(8);
    connect(&timer_, &QTimer::timeout, this, &Playback::advance);
}

void Playback::open(const QString& path, const MediaIndex& index) {
    const bool wasPlaying = isPlaying();
    pause();
    index_ = index;
    picture_ = previous_ = {};
    awaited_.reset();
    frames_ = path.isEmpty() ? nullptr : std::make_unique<FrameServer>(path, index);
    sound_ = path.isEmpty() ? nullptr : std::make_unique<SoundOutput>(path, index.times.originTime());
    if (frames_) {
        connect(frames_.get(), &FrameServer::served, this, &Playback::showPicture);
        connect(frames_.get(), &FrameServer::failed, this, [this](const QString& message) {
            timer_.stop();
            sound_->stop();
            awaited_.reset();
            picture_ = previous_ = {};
            emit stateChanged();
            emit failed(message);
        });
    }
    emit pictureChanged();
    seek(position_);
    if (wasPlaying) {
        play();
    }
}

void Playback::seek(Frame frame) {
    if (times().count() == 0) {
        return;
    }
    position_ = std::clamp(frame, Frame(0), times().end() - 1);
    if (isPlaying()) {
        loops_ = loops_ && range_.contains(position_);
        returnTo_.reset();
        start(loops_ ? range_ : FrameRange{Frame(0), times().end()}, position_);
    }
    requestPicture(position_);
    emit moved(position_);
}

void Playback::play() {
    if (times().count() > 0) {
        loops_ = false;
        returnTo_.reset();
        start({Frame(0), times().end()}, position_ + 1 == times().end() ? Frame(0) : position_);
    }
}

void Playback::playRange(FrameRange frames, bool loops) {
    frames = {std::max(frames.start, Frame(0)), std::min(frames.end, times().end())};
    if (!frames.empty()) {
        returnTo_ = isPlaying() && returnTo_ ? returnTo_ : position_;
        loops_ = loops;
        start(frames, frames.start);
    }
}

void Playback::start(FrameRange frames, Frame from) {
    range_ = frames;
    timer_.start();
    restartClock(from);
    emit stateChanged();
}

void Playback::restartClock(Frame from) {
    clockStart_ = times().startOf(from);
    clockSince_ = std::chrono::steady_clock::now();
    if (sound_ && isAudible_ && isPlaying()) {
        sound_->play(clockStart_, clockSince_, speed_);
    } else if (sound_) {
        sound_->stop();
    }
}

void Playback::pause() {
    if (isPlaying()) {
        timer_.stop();
        restartClock(position_);
        requestPicture(position_); // in place of the one that was on its way
        emit stateChanged();
    }
}

void Playback::setSpeed(double speed) {
    speed_ = std::clamp(speed, kSpeeds.front(), kSpeeds.back());
    restartClock(position_);
    emit stateChanged();
}

void Playback::setAudible(bool isAudible) {
    isAudible_ = isAudible;
    restartClock(position_);
}

void Playback::setView(QSize room, bool withPrevious) {
    if (room != room_ || withPrevious != withPrevious_) {
        room_ = room;
        withPrevious_ = withPrevious;
        requestPicture(position_);
    }
}

void Playback::advance() {
    const Seconds now = clockStart_ + (std::chrono::steady_clock::now() - clockSince_) * speed_;
    if (awaited_) {
        return; // a slow decoder drops frames, and the clock runs on
    }
    if (now >= times().startOf(range_.end) && position_ + 1 == range_.end) {
        if (loops_) {
            restartClock(range_.start);
        } else {
            pause();
            seek(returnTo_.value_or(position_));
        }
    } else if (const Frame due = std::min(times().frameAt(now), range_.end - 1); due != position_) {
        requestPicture(due);
    }
}

void Playback::requestPicture(Frame frame) {
    awaited_ = frame;
    if (!frames_) {
        showPicture(frame, {}, {});
        return;
    }
    // Larger than the video itself would only fill the cache.
    const QSize size = index_.size.scaled(room_.boundedTo(index_.size), Qt::KeepAspectRatio).expandedTo({16, 16});
    frames_->request({frame, size, withPrevious_, isPlaying()});
}

void Playback::showPicture(Frame frame, const QImage& picture, const QImage& previous) {
    // While a key repeats, an older picture is better than none. One from before a pause or a jump would mislead.
    const bool isAwaited = awaited_ == frame;
    const bool isOnTheWay =
        !isPlaying() && awaited_ && std::abs(frame - position_) < std::abs(pictureFrame_ - position_);
    if (!isAwaited && !isOnTheWay) {
        return;
    }
    picture_ = picture;
    previous_ = previous;
    pictureFrame_ = frame;
    if (isAwaited) {
        awaited_.reset();
        if (std::exchange(position_, frame) != frame) {
            emit moved(position_);
        }
    }
    emit pictureChanged();
}

} // namespace warpline
