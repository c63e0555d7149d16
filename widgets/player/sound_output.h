#pragma once

#include "models/common/index.h"

#include <QThread>

namespace warpline {

/// Plays a video's sound on a thread of its own. The sound follows the playback clock, never the other way round, so
/// playing works the same with no sound card.
class SoundOutput {
public:
    SoundOutput(const QString& path, Seconds origin);
    ~SoundOutput();
    Q_DISABLE_COPY_MOVE(SoundOutput)

    /// The video's time was `from` at `since`. It is silent below half and above double speed.
    void play(Seconds from, std::chrono::steady_clock::time_point since, double speed);
    void stop();

private:
    class Feeder;

    QThread thread_;
    Feeder* feeder_; ///< Lives and dies on thread_.
};

} // namespace warpline
