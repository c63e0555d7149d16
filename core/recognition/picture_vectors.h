#pragma once

#include "core/jobs/job.h"
#include "core/recognition/focus.h"
#include "models/encoders/image_encoder.h"

#include <atomic>
#include <mutex>

namespace warpline {

/// The image–text model's view of pictures. It is loaded at first use, and any number of threads may share it.
class PictureVectors {
public:
    /// Unlike a Failure, which is noted for one file, this ends a whole job.
    struct NoModel : std::runtime_error {
        using std::runtime_error::runtime_error;
    };

    explicit PictureVectors(DeviceChoice device) : device_(device) {}

    /// Three vectors of unit length: the picture whole, cropped and masked.
    std::vector<float> of(const QImage& picture, const Focus& focus, int threads, const Job& job);

    DeviceReport device() const { return isLoaded_ ? encoder_->device() : DeviceReport(); }

private:
    void load(const Job& job);

    DeviceChoice device_;
    std::mutex loading_;
    std::atomic<bool> isLoaded_ = false;
    std::unique_ptr<encoders::ImageEncoder> encoder_;
};

} // namespace warpline
