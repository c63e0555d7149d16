#pragma once

#include "core/jobs/worker.h"
#include "core/media/frame_reader.h"

#include <map>

namespace warpline {

/// Decodes one video for the player, on its own thread. When idle it decodes the frames behind the last one shown,
/// because stepping backwards would otherwise start from a key frame each time.
class FrameServer : public QObject {
    Q_OBJECT

public:
    FrameServer(QString path, MediaIndex index);

    struct Request {
        Frame frame;
        QSize size;
        bool withPrevious = false;
        bool isPlaying = false;
    };

    /// Replaces any request that has not been served yet.
    void request(const Request& request);

signals:
    /// `previous` is null unless it was asked for and exists.
    void served(warpline::Frame frame, const QImage& picture, const QImage& previous);
    void failed(const QString& message);

private:
    void serve(const Request& request);
    void fillBehind(Frame shown);
    /// Returns false if it gave way to a newer request. Frames from `keepFrom` on that it passes are kept too.
    bool decode(std::optional<FrameReader>& reader, FrameRange frames, Frame keepFrom);
    std::int64_t reach() const;

    QString path_;
    MediaIndex index_;
    // Two decoders, so that filling in behind never costs the place from which playing goes on.
    std::optional<FrameReader> ahead_;
    std::optional<FrameReader> behind_;
    QSize size_;
    std::map<Frame, QImage> pictures_;
    Frame shown_;
    FrameRange filling_;
    Worker worker_;
};

} // namespace warpline
