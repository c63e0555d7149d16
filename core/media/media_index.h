#pragma once

#include "core/jobs/job.h"
#include "core/media/frame_times.h"

#include <QSize>

namespace warpline {

/// What one pass over a video file finds, and all that exact random access needs.
struct MediaIndex {
    FrameTimes times;
    std::vector<Frame> seekFrames; ///< Where decoding can start.
    QSize size;                    ///< Upright, with square pixels.
    QString fileStamp;             ///< While the file keeps this size and date, it need not be read again.
};

/// Lists exactly the frames that a full decode gives, and never trusts a header's count or rate.
/// Throws a Failure for a damaged file. Uneven timing gives at most one warning.
MediaIndex indexMedia(const QString& path, Report& report, const ItemProgress& progress = [](double) {});

/// The size, a space, and the time of the last change.
QString fileStampOf(const QString& path);

/// The Failure for a picture that cannot be decoded.
Failure damageAt(const QString& path, Frame frame);

} // namespace warpline
