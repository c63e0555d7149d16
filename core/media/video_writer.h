#pragma once

#include "core/media/media_index.h"

#include <QImage>

#include <functional>

namespace warpline {

/// Encodes `frames` RGB32 images of one size as MPEG-4 in MP4, which every FFmpeg can do. The file appears only when
/// it is whole. Throws a Failure that names it.
void writeVideo(const QString& path, QSize size, int rate, int frames, const std::function<QImage(int)>& draw);

/// Encodes exactly these frames of a video as H.264, upright, at their own times and with their sound. `visit` may draw
/// on each picture.
void writeExcerpt(const QString& path, const QString& source, const MediaIndex& index, FrameRange frames,
                  const std::function<void(QImage&, Frame)>& visit);

} // namespace warpline
