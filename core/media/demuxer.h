#pragma once

#include "core/media/ffmpeg.h"
#include "models/common/index.h"

#include <QSize>
#include <QTransform>

namespace warpline {

/// The packets of a file's main video or sound stream. Every error is a Failure that names the file.
class Demuxer {
public:
    explicit Demuxer(QString path, AVMediaType type = AVMEDIA_TYPE_VIDEO);

    /// Valid until the next call. Null at the end.
    const AVPacket* next();

    /// Moves to a key frame near `timestamp`. Not every container finds the right one, so check what comes next.
    bool seek(std::int64_t timestamp);

    const QString& path() const { return path_; }
    const AVFormatContext& container() const { return *input_; }
    const AVStream& stream() const { return *stream_; }

    bool hasSound() const { return av_find_best_stream(input_.get(), AVMEDIA_TYPE_AUDIO, -1, -1, nullptr, 0) >= 0; }

    /// The turn or flip that makes a stored picture upright.
    QTransform orientation() const;
    /// The upright size, with pixels made square.
    QSize displaySize() const;

    /// The share of the file's bytes that has been read.
    double shareRead() const;

    /// To be asked once all packets are read: whether the header promised more than there was, or the file breaks off.
    bool endedEarly() const;

private:
    QString path_;
    ffmpeg::Input input_;
    AVStream* stream_ = nullptr;
    ffmpeg::Packet packet_{av_packet_alloc()};
    Seconds latestEnd_{};      ///< Over all streams.
    qsizetype packetsEnd_ = 0; ///< In bytes.
    bool lastWasCutShort_ = false;
};

} // namespace warpline
