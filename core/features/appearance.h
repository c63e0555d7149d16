#pragma once

#include "core/features/download.h"
#include "core/features/sampling.h"
#include "models/encoders/image_encoder.h"

namespace warpline {

/// Names the method in the cache. Change it whenever measureAppearance() would give other numbers.
inline constexpr QStringView kAppearanceMethod = u"appearance-1";
inline constexpr Seconds kAppearancePeriod{0.25};

const HubFile& appearanceModel();

/// Downloads the model if need be. Throws a Failure.
std::unique_ptr<encoders::ImageEncoder> loadAppearanceEncoder(DeviceChoice device, const Job& job);
std::unique_ptr<encoders::ImageEncoder> loadAppearanceEncoder(const QString& path, DeviceChoice device);

/// A row for each frame. Throws a Failure if the video is damaged.
Matrix measureAppearance(RegionReader& reader, std::span<const Frame> frames, encoders::ImageEncoder& encoder,
                         int threads, const ItemProgress& progress);

} // namespace warpline
