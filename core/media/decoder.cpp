#include "core/media/decoder.h"

#include "core/common/failure.h"

namespace warpline {

Decoder::Decoder(const QString& path, int threads, AVMediaType type) : demuxer_(path, type) {
    const AVStream& stream = demuxer_.stream();
    const AVCodec* decoder = avcodec_find_decoder(stream.codecpar->codec_id);
    codec_.reset(avcodec_alloc_context3(decoder));
    avcodec_parameters_to_context(codec_.get(), stream.codecpar);
    codec_->pkt_timebase = stream.time_base;
    codec_->thread_count = threads;
    if (decoder == nullptr || avcodec_open2(codec_.get(), decoder, nullptr) < 0) {
        throw Failure(path, Text::tr("uses a codec (%1) that the installed FFmpeg cannot decode.")
                                .arg(QString::fromUtf8(avcodec_get_name(stream.codecpar->codec_id))));
    }
}

const AVFrame* Decoder::next() {
    while (true) {
        int status = avcodec_receive_frame(codec_.get(), picture_.get());
        if (status >= 0) {
            metDamage_ |= hasStarted_ && picture_->decode_error_flags != 0;
            hasStarted_ = true;
            return picture_.get();
        }
        if (status == AVERROR_EOF || (status == AVERROR(EAGAIN) && isDraining_)) {
            return nullptr;
        }
        if (status == AVERROR(EAGAIN)) {
            const AVPacket* packet = demuxer_.next();
            isDraining_ = packet == nullptr;
            status = avcodec_send_packet(codec_.get(), packet);
        }
        // A recording that was cut out of a stream begins with packets that cannot be decoded. That is no damage.
        metDamage_ |= hasStarted_ && status < 0;
    }
}

bool Decoder::seek(std::int64_t timestamp) {
    avcodec_flush_buffers(codec_.get());
    hasStarted_ = false;
    isDraining_ = false;
    return demuxer_.seek(timestamp);
}

} // namespace warpline
