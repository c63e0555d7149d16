#pragma once

// FFmpeg's headers, an owning pointer for each of its types, and all that differs between its versions.

#include <QString>

extern "C" {
#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>
#include <libavutil/opt.h>
#include <libavutil/pixdesc.h>
#include <libswresample/swresample.h>
#include <libswscale/swscale.h>
}

#include <array>
#include <memory>

namespace warpline::ffmpeg {

template <auto Free>
struct FreeThroughPointer {
    void operator()(auto* object) const { Free(&object); }
};

template <auto Free>
struct FreeDirectly {
    void operator()(auto* object) const { Free(object); }
};

using Input = std::unique_ptr<AVFormatContext, FreeThroughPointer<avformat_close_input>>;
using Output = std::unique_ptr<AVFormatContext, FreeDirectly<avformat_free_context>>;
using Codec = std::unique_ptr<AVCodecContext, FreeThroughPointer<avcodec_free_context>>;
using Packet = std::unique_ptr<AVPacket, FreeThroughPointer<av_packet_free>>;
using Picture = std::unique_ptr<AVFrame, FreeThroughPointer<av_frame_free>>;
using Resampler = std::unique_ptr<SwrContext, FreeThroughPointer<swr_free>>;
using Scaler = std::unique_ptr<SwsContext, FreeDirectly<sws_freeContext>>;

inline QString errorText(int status) {
    std::array<char, AV_ERROR_MAX_STRING_SIZE> text{};
    av_strerror(status, text.data(), text.size());
    return QString::fromUtf8(text.data());
}

/// The prefix keeps a name with a colon in it from being read as a protocol.
inline QByteArray fileUrl(const QString& path) {
    return "file:" + path.toUtf8();
}

/// Nine fixed-point numbers, or null.
inline const std::int32_t* displayMatrix(const AVStream& stream) {
#if LIBAVCODEC_VERSION_MAJOR >= 61
    const AVPacketSideData* side = av_packet_side_data_get(
        stream.codecpar->coded_side_data, stream.codecpar->nb_coded_side_data, AV_PKT_DATA_DISPLAYMATRIX);
    const void* data = side != nullptr ? side->data : nullptr;
#else
    const void* data = av_stream_get_side_data(&stream, AV_PKT_DATA_DISPLAYMATRIX, nullptr);
#endif
    return static_cast<const std::int32_t*>(data);
}

inline bool isKeyFrame(const AVFrame& frame) {
#ifdef AV_FRAME_FLAG_KEY
    return (frame.flags & AV_FRAME_FLAG_KEY) != 0;
#else
    return frame.key_frame != 0;
#endif
}

inline std::int64_t durationOf(const AVFrame& frame) {
#if LIBAVUTIL_VERSION_MAJOR >= 58
    return frame.duration;
#else
    return frame.pkt_duration;
#endif
}

} // namespace warpline::ffmpeg
