#include "core/media/video_writer.h"

#include "core/common/failure.h"
#include "core/media/ffmpeg.h"
#include "core/media/frame_reader.h"
#include "core/media/sound_reader.h"

#include <QDir>

#include <cmath>

namespace warpline {
namespace {

constexpr int kQuantiser = 3;
constexpr int kSoundRate = 48'000;
constexpr int kClock = 360'000; // whole for the usual frame rates, and for milliseconds

/// An MP4 file that appears under its name only when it is whole.
class Encoder {
public:
    Encoder(QString path, QSize size, AVCodecID kind, AVRational timeBase, AVRational rate)
        : path_(std::move(path)),
          scaler_(sws_getContext(size.width(), size.height(), AV_PIX_FMT_RGB32, size.width(), size.height(),
                                 AV_PIX_FMT_YUV420P, SWS_BILINEAR, nullptr, nullptr, nullptr)) {
        AVFormatContext* output = nullptr;
        check(avformat_alloc_output_context2(&output, nullptr, "mp4", nullptr));
        output_.reset(output);
        AVCodecContext& codec = prepare(pictures_, kind, timeBase);
        pictures_.frame->width = codec.width = size.width();
        pictures_.frame->height = codec.height = size.height();
        pictures_.frame->format = codec.pix_fmt = AV_PIX_FMT_YUV420P;
        if (kind == AV_CODEC_ID_MPEG4) {
            pictures_.frame->quality = codec.global_quality = kQuantiser * FF_QP2LAMBDA;
            codec.flags |= AV_CODEC_FLAG_QSCALE;
        } else {
            codec.framerate = rate;
            codec.thread_count = 0;
            codec.max_b_frames = 0;                 // so that packets come in the order of their durations
            codec.colorspace = AVCOL_SPC_SMPTE170M; // what the scaler makes
            av_opt_set(codec.priv_data, "preset", "veryfast", 0);
            av_opt_set(codec.priv_data, "crf", "18", 0);
        }
        open(pictures_);
    }

    ~Encoder() {
        avio_closep(&output_->pb);
        QFile::remove(unfinished());
    }
    Q_DISABLE_COPY_MOVE(Encoder)

    void addSoundTrack() {
        AVCodecContext& codec = prepare(sound_, AV_CODEC_ID_AAC, {1, kSoundRate});
        sound_.frame->format = codec.sample_fmt = AV_SAMPLE_FMT_FLTP;
        sound_.frame->sample_rate = codec.sample_rate = kSoundRate;
        av_channel_layout_default(&codec.ch_layout, 2);
        av_channel_layout_default(&sound_.frame->ch_layout, 2);
        open(sound_);
    }

    void begin() {
        QDir().mkpath(QFileInfo(path_).absolutePath());
        check(avio_open(&output_->pb, ffmpeg::fileUrl(unfinished()).constData(), AVIO_FLAG_WRITE));
        check(avformat_write_header(output_.get(), nullptr));
    }

    void addPicture(const QImage& image, std::int64_t start, std::int64_t end) {
        const std::array<const std::uint8_t*, 4> planes{image.constBits()};
        const std::array<int, 4> strides{static_cast<int>(image.bytesPerLine())};
        AVFrame* frame = pictures_.frame.get();
        check(av_frame_make_writable(frame));
        sws_scale(scaler_.get(), planes.data(), strides.data(), 0, frame->height, frame->data, frame->linesize);
        frame->pts = start;
        pictures_.durations << end - start;
        send(pictures_, frame);
    }

    /// Takes whole blocks of sound until there is at least this much.
    void addSound(SoundReader& reader, Seconds upTo) {
        AVFrame* frame = sound_.frame.get();
        for (; static_cast<double>(samples_) < upTo.count() * kSoundRate; samples_ += frame->nb_samples) {
            const QByteArray block = reader.read(frame->nb_samples);
            const auto* values = reinterpret_cast<const std::int16_t*>(block.constData()); // NOLINT(*-reinterpret-cast)
            check(av_frame_make_writable(frame));
            for (qsizetype index = 0; index < block.size() / 2; ++index) {
                // NOLINTNEXTLINE(*-reinterpret-cast)
                reinterpret_cast<float*>(frame->data[index % 2])[index / 2] = static_cast<float>(values[index]) / 32768;
            }
            frame->pts = samples_;
            send(sound_, frame);
        }
    }

    void finish() {
        send(pictures_, nullptr);
        if (sound_.codec) {
            send(sound_, nullptr);
        }
        check(av_write_trailer(output_.get()));
        check(avio_closep(&output_->pb));
        if (QFile file(unfinished()); !file.rename(path_)) {
            throw Failure(path_, Text::tr("cannot be written: %1.").arg(file.errorString()));
        }
    }

private:
    struct Track {
        ffmpeg::Codec codec;
        ffmpeg::Picture frame{av_frame_alloc()};
        AVStream* stream = nullptr;
        QList<std::int64_t> durations; ///< Of the frames that are still inside the codec.
    };

    QString unfinished() const { return path_ + u".part"_s; }

    void check(int status) const {
        if (status < 0) {
            throw Failure(path_, Text::tr("cannot be written: %1.").arg(ffmpeg::errorText(status)));
        }
    }

    AVCodecContext& prepare(Track& track, AVCodecID kind, AVRational timeBase) const {
        const AVCodec* encoder = avcodec_find_encoder(kind);
        check(encoder == nullptr ? AVERROR_ENCODER_NOT_FOUND : 0);
        track.codec.reset(avcodec_alloc_context3(encoder));
        track.codec->time_base = timeBase;
        track.codec->flags |= AV_CODEC_FLAG_GLOBAL_HEADER;
        return *track.codec;
    }

    void open(Track& track) {
        check(avcodec_open2(track.codec.get(), nullptr, nullptr));
        track.frame->nb_samples = track.codec->frame_size;
        check(av_frame_get_buffer(track.frame.get(), 0));
        track.stream = avformat_new_stream(output_.get(), nullptr);
        track.stream->time_base = track.codec->time_base;
        check(avcodec_parameters_from_context(track.stream->codecpar, track.codec.get()));
    }

    void send(Track& track, const AVFrame* frame) {
        check(avcodec_send_frame(track.codec.get(), frame));
        while (avcodec_receive_packet(track.codec.get(), packet_.get()) >= 0) {
            packet_->duration = track.durations.isEmpty() ? packet_->duration : track.durations.takeFirst();
            packet_->stream_index = track.stream->index;
            av_packet_rescale_ts(packet_.get(), track.codec->time_base, track.stream->time_base);
            check(av_interleaved_write_frame(output_.get(), packet_.get()));
        }
    }

    QString path_;
    ffmpeg::Scaler scaler_;
    ffmpeg::Packet packet_{av_packet_alloc()};
    ffmpeg::Output output_;
    Track pictures_;
    Track sound_;
    std::int64_t samples_ = 0;
};

} // namespace

void writeVideo(const QString& path, QSize size, int rate, int frames, const std::function<QImage(int)>& draw) {
    Encoder encoder(path, size, AV_CODEC_ID_MPEG4, {1, rate}, {rate, 1});
    encoder.begin();
    for (int frame = 0; frame < frames; ++frame) {
        encoder.addPicture(draw(frame), frame, frame + 1);
    }
    encoder.finish();
}

void writeExcerpt(const QString& path, const QString& source, const MediaIndex& index, FrameRange frames,
                  const std::function<void(QImage&, Frame)>& visit) {
    const FrameTimes& times = index.times;
    const QSize size((index.size.width() + 1) / 2 * 2, (index.size.height() + 1) / 2 * 2); // H.264 needs even sides
    FrameReader reader(source, index);
    Encoder encoder(path, size, AV_CODEC_ID_H264, {1, kClock},
                    av_d2q(static_cast<double>(times.count()) / times.duration().count(), kClock));
    std::optional<SoundReader> sound;
    if (hasSound(source)) {
        sound.emplace(source, times.originTime(), kSoundRate).seek(times.startOf(frames.start));
        encoder.addSoundTrack();
    }
    encoder.begin();
    std::int64_t reached = 0;
    for (Frame frame = frames.start; frame < frames.end; ++frame) {
        QImage picture = reader.read(frame, size);
        visit(picture, frame);
        const Seconds end = times.startOf(frame + 1) - times.startOf(frames.start);
        const std::int64_t next = std::max<std::int64_t>(std::llround(end.count() * kClock), reached + 1);
        encoder.addPicture(picture, std::exchange(reached, next), next);
        if (sound) {
            encoder.addSound(*sound, end);
        }
    }
    encoder.finish();
}

} // namespace warpline
