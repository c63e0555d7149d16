#pragma once

#include "core/features/motion.h"
#include "core/features/pretrained.h"
#include "models/dark/model.h"

namespace warpline {

/// A clip's pictures whole, cropped and masked.
inline constexpr std::int64_t kPicturesWidth = 3 * kImageTextWidth;
inline constexpr std::int64_t kMovementWidth = std::int64_t{2} * kMotionWidth;

/// A clip in numbers: its pictures, and then its movement, which is NaN for a still.
using Sight = std::array<float, kPicturesWidth + kMovementWidth>;

inline constexpr dark::ByPart<std::int64_t> kFeatureWidths{kImageTextWidth + kMovementWidth, kImageTextWidth};

/// What each part's classifier takes of them.
dark::Sights viewsOf(const QList<Sight>& sights, const dark::Recipe& recipe);

} // namespace warpline
