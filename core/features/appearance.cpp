#include "core/features/appearance.h"

#include "models/alignment/ticks.h"

#include <cmath>

namespace warpline {
namespace {

// Three times as many patches placed steps no better, and took three times as long.
constexpr double kPatches = 84;
constexpr std::int64_t kPicturesForEachThread = 4;

QSize sizeForEncoder(QSizeF picture) {
    const double aspect = std::clamp(picture.width() / picture.height(), 0.1, 10.0);
    const int columns = qRound(std::sqrt(kPatches * aspect));
    return QSize(columns, qRound(kPatches / columns)) * encoders::kPatchSide;
}

} // namespace

const HubFile& appearanceModel() {
    static const HubFile file{u"facebook/dinov2-small"_s, u"ed25f3a31f01632728cabb09d1542f84ab7b0056"_s,
                              u"model.safetensors"_s, 88'249'960,
                              "ae1e99fcefd534ed978cdeb8326f08030c96e28b7a81ffcbc98a857c84d14be1"};
    return file;
}

std::unique_ptr<encoders::ImageEncoder> loadAppearanceEncoder(DeviceChoice device, const Job& job) {
    return loadAppearanceEncoder(obtain(appearanceModel(), job), device);
}

std::unique_ptr<encoders::ImageEncoder> loadAppearanceEncoder(const QString& path, DeviceChoice device) {
    try {
        return encoders::loadImageEncoder(encoders::ImageModel::Dinov2, QFileInfo(path).filesystemFilePath(), device);
    } catch (const std::runtime_error& error) {
        throw Failure(path, QString::fromUtf8(error.what()));
    }
}

Matrix measureAppearance(RegionReader& reader, std::span<const Frame> frames, encoders::ImageEncoder& encoder,
                         int threads, const ItemProgress& progress) {
    const QSize size = sizeForEncoder(reader.nativeSize());
    Matrix features(std::ssize(frames), alignment::kAppearanceWidth);
    for (std::int64_t done = 0; done < features.rows();) {
        progress(static_cast<double>(done) / static_cast<double>(features.rows()));
        encoders::Pictures pictures{size.width(), size.height()};
        for (const Frame frame :
             frames.subspan(done, std::min(kPicturesForEachThread * threads, features.rows() - done))) {
            const QImage image = reader.read(frame, size, QImage::Format_RGB32).convertToFormat(QImage::Format_RGB888);
            for (int y = 0; y < size.height(); ++y) {
                std::copy_n(image.constScanLine(y), 3 * size.width(), std::back_inserter(pictures.bytes));
            }
        }
        std::ranges::copy(encoder.encode(pictures, threads).values(), features.row(done).data());
        done += pictures.count();
    }
    return features;
}

} // namespace warpline
