#pragma once

#include "models/common/index.h"

#include <QString>

#include <memory>

namespace warpline {

/// A video's sound as 16-bit stereo, on the same clock as its frames. Where the file has none, it gives silence.
class SoundReader {
public:
    static constexpr int kBytesASample = 4;

    /// `origin` is FrameTimes::originTime(). Throws a Failure if the file has no sound.
    SoundReader(const QString& path, Seconds origin, int rate);
    ~SoundReader();
    Q_DISABLE_COPY_MOVE(SoundReader)

    void seek(Seconds time);
    QByteArray read(qsizetype samples);

private:
    struct Parts;
    void decodeMore();

    std::unique_ptr<Parts> parts_;
    Seconds origin_;
    int rate_;
    std::int64_t position_ = 0; ///< In samples from time zero, of the first in buffer_.
    QByteArray buffer_;
    bool isAtEnd_ = false;
};

bool hasSound(const QString& path);

} // namespace warpline
