#pragma once

#include "core/annotation/box.h"
#include "models/alignment/ticks.h"

#include <QImage>

/// Which frames of a clip are looked at, and where in them the action is.
namespace warpline {

/// Up to three. They lie on a grid, so a boundary can move a little and still find them in the cache.
std::vector<Frame> keyFramesOf(FrameRange frames);

/// In shares of the picture's sides. With no objects, the whole picture serves for all.
struct Focus {
    QList<QRectF> objects;
    QList<QRectF> hands;

    /// From the boxes of the frame nearest to this one, for a picture that shows `region` or, if that is empty, all.
    static Focus ofBoxes(const QList<Box>& boxes, Frame frame, QRectF region);
    /// Where most moves around this frame.
    static Focus ofMotion(const alignment::Samples& motion, Frame frame);

    /// The objects, with some room around them.
    QImage cropped(const QImage& picture) const;
    /// The objects in grey, except where a hand is.
    QImage masked(const QImage& picture) const;

    /// Equal for those that do the same.
    QString key() const;
};

/// How things move in each half of the frames, as 2 × kMotionWidth numbers of unit length.
std::vector<float> movementOf(const alignment::Samples& motion, FrameRange frames);

} // namespace warpline
