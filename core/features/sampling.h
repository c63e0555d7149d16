#pragma once

#include "core/media/frame_reader.h"

#include <QRectF>

namespace warpline {

/// Frames spread evenly in time, about `period` apart, or all of them in a slower video.
std::vector<Frame> sampledFrames(const FrameTimes& times, Seconds period);

/// Reads one region of a video's pictures for analysis.
class RegionReader {
public:
    /// `region` is in shares of the picture's sides. An empty one means all of it.
    RegionReader(const QString& path, const MediaIndex& index, QRectF region, int threads);

    const FrameTimes& times() const { return reader_.index().times; }
    QSizeF nativeSize() const;

    /// Throws a Failure if the video is damaged.
    QImage read(Frame frame, QSize size, QImage::Format format);

private:
    QString path_;
    QRectF region_;
    FrameReader reader_;
};

} // namespace warpline
