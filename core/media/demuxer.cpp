#include "core/media/demuxer.h"

#include "core/common/failure.h"
#include "core/common/files.h"
#include "core/media/file_end.h"

#include <QFileInfo>

#include <cmath>
#include <mutex>

namespace warpline {
namespace {

// Headers round their durations, and a last frame may have none.
constexpr Seconds kDurationSlack{1.0};

// Containers that hold their own pictures. A playlist under a video's name could point at other files or hosts.
constexpr const char* kContainers = "mov,matroska,avi,mpegts,mpeg,mpegvideo,asf,flv,ogg,mxf,dv,gif,nut,ivf,rm,wtv,dhav,"
                                    "h264,hevc,m4v,mjpeg,jpeg_pipe,yuv4mpegpipe";

ffmpeg::Input openInput(const QString& path) {
    static std::once_flag silenced;
    std::call_once(silenced, av_log_set_level, AV_LOG_QUIET);

    if (!QFileInfo(path).isFile()) {
        throw Failure(path, Text::tr("there is no such file. If it has moved, import it from its new place."));
    }
    AVDictionary* options = nullptr;
    av_dict_set(&options, "protocol_whitelist", "file", 0);
    av_dict_set(&options, "format_whitelist", kContainers, 0);
    AVFormatContext* opened = nullptr;
    int status = avformat_open_input(&opened, ffmpeg::fileUrl(path).constData(), nullptr, &options);
    av_dict_free(&options);
    ffmpeg::Input input(opened);
    if (status >= 0) {
        status = avformat_find_stream_info(opened, nullptr);
    }
    if (status == AVERROR(EACCES)) {
        throw Failure(path, Text::tr("cannot be read: %1.").arg(ffmpeg::errorText(status)));
    }
    if (status < 0) {
        throw Failure(path, Text::tr("is damaged, cut short or not a video."));
    }
    return input;
}

Seconds secondsOf(std::int64_t timestamp, AVRational timeBase) {
    return Seconds(static_cast<double>(timestamp) * av_q2d(timeBase));
}

} // namespace

Demuxer::Demuxer(QString path, AVMediaType type) : path_(std::move(path)), input_(openInput(path_)) {
    const int index = av_find_best_stream(input_.get(), type, -1, -1, nullptr, 0);
    if (index < 0 || (input_->streams[index]->disposition & AV_DISPOSITION_ATTACHED_PIC) != 0) {
        throw Failure(path_,
                      type == AVMEDIA_TYPE_VIDEO ? Text::tr("has no video in it.") : Text::tr("has no sound in it."));
    }
    stream_ = input_->streams[index];
}

const AVPacket* Demuxer::next() {
    while (true) {
        av_packet_unref(packet_.get());
        const int status = av_read_frame(input_.get(), packet_.get());
        if (status == AVERROR_EOF || (status < 0 && avio_feof(input_->pb) != 0)) {
            return nullptr;
        }
        if (status < 0) {
            throw Failure(path_, Text::tr("is damaged: %1.").arg(ffmpeg::errorText(status)));
        }
        const std::int64_t start = std::max(packet_->pts, packet_->dts);
        if (start != AV_NOPTS_VALUE) {
            const AVRational timeBase = input_->streams[packet_->stream_index]->time_base;
            latestEnd_ = std::max(latestEnd_, secondsOf(start, timeBase) + secondsOf(packet_->duration, timeBase));
        }
        if (packet_->stream_index == stream_->index && packet_->size > 0) {
            packetsEnd_ = packet_->pos + packet_->size;
            lastWasCutShort_ = (packet_->flags & AV_PKT_FLAG_CORRUPT) != 0;
            return packet_.get();
        }
    }
}

bool Demuxer::seek(std::int64_t timestamp) {
    return av_seek_frame(input_.get(), stream_->index, timestamp, AVSEEK_FLAG_BACKWARD) >= 0;
}

QTransform Demuxer::orientation() const {
    const std::int32_t* matrix = ffmpeg::displayMatrix(*stream_);
    if (matrix == nullptr) {
        return {};
    }
    const auto sign = [matrix](int index) { return matrix[index] < 0 ? -1.0 : 1.0; };
    if (std::abs(std::int64_t{matrix[1]}) > std::abs(std::int64_t{matrix[0]})) {
        return {0, sign(1), sign(3), 0, 0, 0};
    }
    return {sign(0), 0, 0, sign(4), 0, 0};
}

QSize Demuxer::displaySize() const {
    const AVRational aspect = av_guess_sample_aspect_ratio(input_.get(), stream_, nullptr);
    const QSize size(qRound(stream_->codecpar->width * (aspect.num > 0 ? av_q2d(aspect) : 1)),
                     stream_->codecpar->height);
    return orientation().m11() == 0 ? size.transposed() : size;
}

double Demuxer::shareRead() const {
    return static_cast<double>(avio_tell(input_->pb)) /
           static_cast<double>(std::max<std::int64_t>(avio_size(input_->pb), 1));
}

bool Demuxer::endedEarly() const {
    const AVIndexEntry* last = avformat_index_get_entry(stream_, avformat_index_get_entries_count(stream_) - 1);
    if (lastWasCutShort_ || (last != nullptr && last->pos + last->size > avio_size(input_->pb))) {
        return true;
    }
    const QLatin1StringView format(input_->iformat->name);
    if (breaksOff(format, MappedFile(path_).bytes(), packetsEnd_)) {
        return true;
    }
    if (format == u"avi") {
        // FFmpeg shortens a cut AVI's duration to match, but keeps the frame count, which is in timestamp units.
        return latestEnd_ + kDurationSlack < secondsOf(stream_->nb_frames, stream_->time_base);
    }
    // MP4's index has settled the matter above, and its edit lists may rightly claim more time than there are frames.
    return !format.startsWith(u"mov") && input_->duration_estimation_method == AVFMT_DURATION_FROM_STREAM &&
           latestEnd_ + kDurationSlack < secondsOf(input_->duration, {1, AV_TIME_BASE});
}

} // namespace warpline
