#include "core/recognition/picture_vectors.h"

#include "core/recognition/sight.h"

namespace warpline {

void PictureVectors::load(const Job& job) try {
    if (const std::scoped_lock lock(loading_); !encoder_) {
        encoder_ = loadPretrained(imageTextModel().weights, job, [this](const std::filesystem::path& path) {
            return encoders::loadImageEncoder(encoders::ImageModel::Siglip, path, device_);
        });
        isLoaded_ = true;
    }
} catch (const Failure& failure) {
    throw NoModel(failure.what());
}

std::vector<float> PictureVectors::of(const QImage& picture, const Focus& focus, int threads, const Job& job) {
    load(job);
    encoders::Pictures pictures{encoders::kSiglipSide, encoders::kSiglipSide};
    for (const QImage& view :
         focus.objects.isEmpty() ? QList{picture} : QList{picture, focus.cropped(picture), focus.masked(picture)}) {
        const QImage square =
            view.scaled(pictures.width, pictures.height, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                .convertToFormat(QImage::Format_RGB888);
        std::copy_n(square.constBits(), square.sizeInBytes(), std::back_inserter(pictures.bytes));
    }
    const Matrix vectors = withUnitRows(encoder_->encode(pictures, threads));
    std::vector<float> three;
    while (std::ssize(three) < kPicturesWidth) {
        std::ranges::copy(vectors.values(), std::back_inserter(three));
    }
    return three;
}

} // namespace warpline
