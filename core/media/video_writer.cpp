#include "core/media/video_writer.h"

#include "core/common/failure.h"
#include "core/media/ffmpeg.h"

#include <QDir>
#include <QScopeGuard>

namespace warpline {
namespace {

constexpr int kQuantiser = 3;

class Encoder {
public:
    Encoder(QString path, QSize size, int rate)
        : path_(std::move(path)), codec_(avcodec_alloc_context3(avcodec_find_encoder(AV_CODEC_ID_MPEG4))),
          scaler_(sws_getContext(size.width(), size.height(), AV_PIX_FMT_RGB32, size.width(), size.height(),
                                 AV_PIX_FMT_YUV420P, SWS_BILINEAR, nullptr, nullptr, nullptr)) {
        picture_->width = codec_->width = size.width();
        picture_->height = codec_->height = size.height();
        picture_->format = codec_->pix_fmt = AV_PIX_FMT_YUV420P;
        picture_->quality = codec_->global_quality = kQuantiser * FF_QP2LAMBDA;
        codec_->time_base = {1, rate};
        codec_->flags |= AV_CODEC_FLAG_GLOBAL_HEADER | AV_CODEC_FLAG_QSCALE;
        check(avcodec_open2(codec_.get(), nullptr, nullptr));
        check(av_frame_get_buffer(picture_.get(), 0));

        AVFormatContext* output = nullptr;
        check(avformat_alloc_output_context2(&output, nullptr, "mp4", nullptr));
        output_.reset(output);
        stream_ = avformat_new_stream(output, nullptr);
        stream_->time_base = codec_->time_base;
        check(avcodec_parameters_from_context(stream_->codecpar, codec_.get()));
    }

    void write(const QString& file, int frames, const std::function<QImage(int)>& draw) {
        check(avio_open(&output_->pb, ffmpeg::fileUrl(file).constData(), AVIO_FLAG_WRITE));
        const auto close = qScopeGuard([this] { avio_closep(&output_->pb); });
        check(avformat_write_header(output_.get(), nullptr));
        for (int frame = 0; frame < frames; ++frame) {
            const QImage image = draw(frame);
            const std::array<const std::uint8_t*, 4> planes{image.constBits()};
            const std::array<int, 4> strides{static_cast<int>(image.bytesPerLine())};
            check(av_frame_make_writable(picture_.get()));
            sws_scale(scaler_.get(), planes.data(), strides.data(), 0, codec_->height, picture_->data,
                      picture_->linesize);
            picture_->pts = frame;
            send(picture_.get());
        }
        send(nullptr);
        check(av_write_trailer(output_.get()));
    }

private:
    void check(int status) const {
        if (status < 0) {
            throw Failure(path_, Text::tr("cannot be written: %1.").arg(ffmpeg::errorText(status)));
        }
    }

    void send(const AVFrame* picture) {
        check(avcodec_send_frame(codec_.get(), picture));
        while (avcodec_receive_packet(codec_.get(), packet_.get()) >= 0) {
            packet_->duration = 1;
            av_packet_rescale_ts(packet_.get(), codec_->time_base, stream_->time_base);
            check(av_interleaved_write_frame(output_.get(), packet_.get()));
        }
    }

    QString path_;
    ffmpeg::Codec codec_;
    ffmpeg::Scaler scaler_;
    ffmpeg::Picture picture_{av_frame_alloc()};
    ffmpeg::Packet packet_{av_packet_alloc()};
    ffmpeg::Output output_;
    AVStream* stream_ = nullptr;
};

} // namespace

void writeVideo(const QString& path, QSize size, int rate, int frames, const std::function<QImage(int)>& draw) {
    QDir().mkpath(QFileInfo(path).absolutePath());
    const QString unfinished = path + u".part"_s;
    const auto tidy = qScopeGuard([&] { QFile::remove(unfinished); });
    Encoder(path, size, rate).write(unfinished, frames, draw);
    if (QFile file(unfinished); !file.rename(path)) {
        throw Failure(path, Text::tr("cannot be written: %1.").arg(file.errorString()));
    }
}

} // namespace warpline
