#include "core/features/sampling.h"

namespace warpline {
namespace {

constexpr QRectF kWholePicture{0, 0, 1, 1};

} // namespace

std::vector<Frame> sampledFrames(const FrameTimes& times, Seconds period) {
    constexpr double kSlack = 0.9; // so that jitter in timestamps does not halve the rate
    std::vector<Frame> frames{Frame(0)};
    for (Frame frame(1); frame < times.end(); ++frame) {
        if (times.startOf(frame) - times.startOf(frames.back()) >= period * kSlack) {
            frames.push_back(frame);
        }
    }
    return frames;
}

RegionReader::RegionReader(const QString& path, const MediaIndex& index, QRectF region, int threads)
    : path_(path), region_(region.intersects(kWholePicture) ? region & kWholePicture : kWholePicture),
      reader_(path, index, threads) {}

QSizeF RegionReader::nativeSize() const {
    return {reader_.index().size.width() * region_.width(), reader_.index().size.height() * region_.height()};
}

QImage RegionReader::read(Frame frame, QSize size, QImage::Format format) {
    QSize whole = QSizeF(size.width() / region_.width(), size.height() / region_.height()).toSize();
    if (region_ != kWholePicture) {
        whole = whole.boundedTo(reader_.index().size);
    }
    const QImage picture = reader_.read(frame, whole, format);
    if (reader_.metDamage()) {
        throw damageAt(path_, frame);
    }
    const QRect part = QTransform::fromScale(whole.width(), whole.height()).mapRect(region_).toAlignedRect();
    return picture.copy(part & picture.rect())
        .scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
        .convertToFormat(format);
}

} // namespace warpline
