#include "core/session/preview_server.h"

#include "core/features/waveform.h"

#include <algorithm>

namespace warpline {

PreviewServer::PreviewServer(const FeatureCache& cache, QString path, const QString& fingerprint, MediaIndex index,
                             int thumbnailHeight)
    : path_(std::move(path)), index_(std::move(index)),
      size_(index_.size.scaled(4 * thumbnailHeight, thumbnailHeight, Qt::KeepAspectRatio).expandedTo({8, 8})) {
    listener_.run([this, cache, fingerprint](const Job& job) {
        return [this, peaks = waveformOf(cache, path_, fingerprint, index_.times, job)] {
            waveform_ = peaks;
            emit changed();
        };
    });
}

Frame PreviewServer::frameFor(FrameRange range) const {
    const auto key = std::ranges::lower_bound(index_.seekFrames, range.start);
    return key != index_.seekFrames.end() && *key < range.end ? *key : range.start;
}

void PreviewServer::request(QList<Frame> frames) {
    if (std::exchange(requested_, frames) == frames) {
        return;
    }
    frames.removeIf([this](Frame frame) { return thumbnails_.contains(frame.value()); });
    thumbnailer_.postInstead([this, frames] {
        giveWayToTheWindow();
        // The player says so if the video cannot be read.
        Report().attempt([&] {
            FrameReader& reader = reader_ ? *reader_ : reader_.emplace(path_, index_, 1);
            for (const Frame frame : frames) {
                while (reader.approach(frame) != frame) {
                    if (thumbnailer_.isWanted()) {
                        return;
                    }
                }
                deliver(this, [this, frame, image = reader.read(frame, size_)] {
                    thumbnails_.insert(frame.value(), std::make_unique<QImage>(image).release());
                    emit changed();
                });
            }
        });
    });
}

} // namespace warpline
