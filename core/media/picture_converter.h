#pragma once

#include "core/media/ffmpeg.h"

#include <QImage>

namespace warpline {

/// Makes upright images of decoded pictures. The player and the features both come through here, so they agree.
class PictureConverter {
public:
    explicit PictureConverter(const QTransform& orientation) : orientation_(orientation) {}

    /// `format` is Format_RGB32 or Format_Grayscale8.
    QImage convert(const AVFrame& picture, QSize uprightSize, QImage::Format format);

private:
    QTransform orientation_;
    ffmpeg::Scaler scaler_;
    std::array<int, 8> settings_{}; ///< What scaler_ was made for.
};

} // namespace warpline
