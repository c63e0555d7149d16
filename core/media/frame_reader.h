#pragma once

#include "core/media/media_index.h"

#include <QImage>

#include <memory>

struct AVFrame;

namespace warpline {

class Decoder;
class PictureConverter;

/// Any frame of a video, exactly the one that a decode from the start would give. Reading forwards never seeks
/// needlessly, and only one picture is held at a time.
class FrameReader {
public:
    /// With `threads` 0, FFmpeg uses all cores.
    FrameReader(QString path, MediaIndex index, int threads = 0);
    ~FrameReader();
    Q_DISABLE_COPY_MOVE(FrameReader)

    /// An upright image in Format_RGB32 or Format_Grayscale8. Throws a Failure if the frame cannot be decoded.
    QImage read(Frame frame, QSize size, QImage::Format format = QImage::Format_RGB32);

    /// Decodes one picture on the way to `frame`, seeking first if need be, and returns the frame reached.
    /// Callers that must stay responsive use this in a loop.
    Frame approach(Frame frame);

    const MediaIndex& index() const { return index_; }
    Frame position() const { return position_; }
    bool metDamage() const;
    std::int64_t seeks() const { return seeks_; }

private:
    void restart();
    void seekBefore(Frame frame);
    bool decodeNext();
    std::optional<Frame> frameOfPicture() const;

    QString path_;
    MediaIndex index_;
    int threads_;
    std::unique_ptr<Decoder> decoder_;
    std::unique_ptr<PictureConverter> converter_;
    const AVFrame* picture_ = nullptr;
    Frame position_{-1}; ///< The frame that picture_ shows.
    Frame lastAim_;
    std::int64_t seeks_ = 0;
};

/// The first picture of a file that has not been indexed yet, no larger than `limit`. Null if there is none.
QImage firstPicture(const QString& path, QSize limit);

} // namespace warpline
