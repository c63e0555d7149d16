#pragma once

#include "core/media/demuxer.h"

namespace warpline {

/// A file's pictures in the order shown, or its pieces of sound, one in memory at a time.
class Decoder {
public:
    /// With `threads` 0, FFmpeg uses all cores.
    Decoder(const QString& path, int threads, AVMediaType type = AVMEDIA_TYPE_VIDEO);

    /// Valid until the next call. Null at the end.
    const AVFrame* next();

    /// As Demuxer::seek().
    bool seek(std::int64_t timestamp);

    /// Whether a picture since the first was lost, or was patched up by the codec.
    bool metDamage() const { return metDamage_; }

    const Demuxer& demuxer() const { return demuxer_; }

private:
    Demuxer demuxer_;
    ffmpeg::Codec codec_;
    ffmpeg::Picture picture_{av_frame_alloc()};
    bool hasStarted_ = false;
    bool isDraining_ = false;
    bool metDamage_ = false;
};

} // namespace warpline
