#pragma once

#include <QImage>

#include <functional>

namespace warpline {

/// Encodes `frames` RGB32 images of one size as MPEG-4 in MP4, which every FFmpeg can do. The file appears only when
/// it is whole. Throws a Failure that names it.
void writeVideo(const QString& path, QSize size, int rate, int frames, const std::function<QImage(int)>& draw);

} // namespace warpline
