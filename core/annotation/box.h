#pragma once

#include "models/common/index.h"

#include <QRectF>

namespace warpline {

/// Where a detector saw a hand, or an object that is being handled.
struct Box {
    Frame frame;
    bool isHand = false;
    QRectF region; ///< In shares of the picture's sides.
};

} // namespace warpline
