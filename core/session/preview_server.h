#pragma once

#include "core/features/cache.h"
#include "core/jobs/job_queue.h"
#include "core/media/frame_reader.h"

#include <QCache>

namespace warpline {

/// Makes one video's thumbnails and waveform in the background.
class PreviewServer : public QObject {
    Q_OBJECT

public:
    PreviewServer(const FeatureCache& cache, QString path, const QString& fingerprint, MediaIndex index,
                  int thumbnailHeight);

    QSize thumbnailSize() const { return size_; }

    /// A frame in the range that is quick to decode, and the same each time.
    Frame frameFor(FrameRange range) const;

    /// Null until it has been made.
    const QImage* thumbnail(Frame frame) const { return thumbnails_.object(frame.value()); }

    /// Makes those that are missing, instead of any that were asked for before.
    void request(QList<Frame> frames);

    /// Empty until it has been made, and for a silent film.
    const Matrix& waveform() const { return waveform_; }

signals:
    void changed();

private:
    QString path_;
    MediaIndex index_;
    QSize size_;
    QCache<std::int64_t, QImage> thumbnails_{1000};
    QList<Frame> requested_;
    Matrix waveform_;
    std::optional<FrameReader> reader_;
    Worker thumbnailer_;
    JobQueue listener_;
};

} // namespace warpline
