#include "core/media/picture_converter.h"

#include "core/common/failure.h"

namespace warpline {
namespace {

/// swscale's vector code writes past the end of a row, so it needs more room and alignment than QImage gives.
QImage paddedImage(QSize size, QImage::Format format) {
    constexpr qsizetype kPadding = 128;
    const qsizetype rowBytes = qsizetype{size.width()} * QImage::toPixelFormat(format).bitsPerPixel() / 8;
    const qsizetype stride = (rowBytes / kPadding + 2) * kPadding;
    auto* pixels = static_cast<uchar*>(av_malloc(stride * size.height()));
    if (pixels == nullptr) {
        throw std::bad_alloc();
    }
    return {pixels, size.width(), size.height(), stride, format, av_free, pixels};
}

ffmpeg::Scaler makeScaler(const AVFrame& picture, QSize size, AVPixelFormat target) {
    const auto source = static_cast<AVPixelFormat>(picture.format);
    const int method = target == AV_PIX_FMT_GRAY8 ? SWS_AREA : SWS_BILINEAR;
    ffmpeg::Scaler scaler(sws_getContext(picture.width, picture.height, source, size.width(), size.height(), target,
                                         method, nullptr, nullptr, nullptr));
    if (!scaler) {
        throw Failure(Text::tr("The installed FFmpeg cannot convert this video's pixel format."));
    }
    if (picture.color_range != AVCOL_RANGE_UNSPECIFIED || picture.colorspace != AVCOL_SPC_UNSPECIFIED) {
        constexpr int kNeutral = 1 << 16;
        const int* coefficients = sws_getCoefficients(picture.colorspace);
        sws_setColorspaceDetails(scaler.get(), coefficients, picture.color_range == AVCOL_RANGE_JPEG ? 1 : 0,
                                 coefficients, 1, 0, kNeutral, kNeutral);
    }
    return scaler;
}

} // namespace

QImage PictureConverter::convert(const AVFrame& picture, QSize uprightSize, QImage::Format format) {
    const QSize size = orientation_.m11() == 0 ? uprightSize.transposed() : uprightSize;
    const AVPixelFormat target = format == QImage::Format_Grayscale8 ? AV_PIX_FMT_GRAY8 : AV_PIX_FMT_RGB32;
    const std::array<int, 8> settings{picture.width,       picture.height, picture.format, picture.colorspace,
                                      picture.color_range, size.width(),   size.height(),  target};
    if (settings != settings_) {
        scaler_ = makeScaler(picture, size, target);
        settings_ = settings;
    }
    QImage image = paddedImage(size, format);
    const std::array<std::uint8_t*, 4> planes{image.bits()};
    const std::array<int, 4> strides{static_cast<int>(image.bytesPerLine())};
    sws_scale(scaler_.get(), picture.data, picture.linesize, 0, picture.height, planes.data(), strides.data());
    return orientation_.isIdentity() ? image : image.transformed(orientation_);
}

} // namespace warpline
