#include "core/media/media_index.h"

#include "core/media/decoder.h"

#include <QDateTime>
#include <QFileInfo>

#include <algorithm>
#include <span>

namespace warpline {
namespace {

struct Shown {
    std::int64_t timestamp;
    std::int64_t duration;
    bool isKey;
};

/// Whether the container times every packet, and the codec makes one picture of each.
bool packetsArePictures(const Demuxer& demuxer) {
    constexpr std::array kCodecs{AV_CODEC_ID_H264,  AV_CODEC_ID_HEVC,   AV_CODEC_ID_AV1,   AV_CODEC_ID_VP9,
                                 AV_CODEC_ID_MJPEG, AV_CODEC_ID_PRORES, AV_CODEC_ID_DNXHD, AV_CODEC_ID_FFV1};
    const QLatin1StringView format(demuxer.container().iformat->name);
    const AVCodecParameters& codec = *demuxer.stream().codecpar;
    return (format.startsWith(u"mov") || format.startsWith(u"matroska")) &&
           std::ranges::contains(kCodecs, codec.codec_id) && codec.field_order <= AV_FIELD_PROGRESSIVE &&
           codec.format != AV_PIX_FMT_NONE;
}

/// A hundred times faster than decoding. Empty if anything suggests that a decoder would show other frames.
std::vector<Shown> scanPackets(Demuxer& demuxer, const ItemProgress& progress) {
    std::vector<Shown> frames;
    std::int64_t firstKey = AV_NOPTS_VALUE;
    while (const AVPacket* packet = demuxer.next()) {
        progress(demuxer.shareRead());
        const bool isKey = (packet->flags & AV_PKT_FLAG_KEY) != 0;
        if (firstKey == AV_NOPTS_VALUE && isKey) {
            firstKey = packet->pts;
        }
        // An edit list hides these.
        if ((packet->flags & AV_PKT_FLAG_DISCARD) != 0) {
            continue;
        }
        if (firstKey == AV_NOPTS_VALUE || packet->pts < firstKey) {
            return {};
        }
        frames.push_back({packet->pts, packet->duration, isKey});
    }
    // Some tools write the order of decoding in place of true times.
    if (demuxer.stream().codecpar->video_delay > 0 && std::ranges::is_sorted(frames, {}, &Shown::timestamp)) {
        return {};
    }
    std::ranges::sort(frames, {}, &Shown::timestamp);
    return std::ranges::adjacent_find(frames, {}, &Shown::timestamp) == frames.end() ? frames : std::vector<Shown>();
}

void requireWhole(const Demuxer& demuxer) {
    if (demuxer.endedEarly()) {
        throw Failure(demuxer.path(), Text::tr("is truncated. Copy it again, or convert it to keep what can be read."));
    }
}

std::vector<Shown> decodeAll(const QString& path, const ItemProgress& progress) {
    Decoder decoder(path, 1);
    std::vector<Shown> frames;
    std::optional<Frame> damaged;
    while (const AVFrame* picture = decoder.next()) {
        progress(decoder.demuxer().shareRead());
        if (decoder.metDamage() && !damaged) {
            damaged = Frame(std::ssize(frames));
        }
        frames.push_back({picture->best_effort_timestamp, ffmpeg::durationOf(*picture), ffmpeg::isKeyFrame(*picture)});
    }
    requireWhole(decoder.demuxer());
    if (decoder.metDamage()) {
        throw damageAt(path, damaged.value_or(Frame(std::ssize(frames))));
    }
    return frames;
}

/// The median time from one frame to the next.
std::int64_t usualInterval(std::span<const Shown> frames) {
    std::vector<std::int64_t> intervals;
    for (std::size_t i = 1; i < frames.size(); ++i) {
        if (frames[i - 1].timestamp != AV_NOPTS_VALUE && frames[i].timestamp > frames[i - 1].timestamp) {
            intervals.push_back(frames[i].timestamp - frames[i - 1].timestamp);
        }
    }
    const auto middle = intervals.begin() + std::ssize(intervals) / 2;
    std::ranges::nth_element(intervals, middle);
    return intervals.empty() ? std::max<std::int64_t>(frames.front().duration, 1) : *middle;
}

/// Gives a time to each frame that has none or that goes back. Returns whether the file's own timestamps still
/// identify the frames.
bool mendTimestamps(std::vector<Shown>& frames, std::int64_t interval) {
    std::int64_t shift = 0;
    std::int64_t previous = AV_NOPTS_VALUE;
    for (Shown& frame : frames) {
        const std::int64_t expected = previous == AV_NOPTS_VALUE ? 0 : previous + interval;
        if (frame.timestamp == AV_NOPTS_VALUE) {
            frame = {expected, frame.duration, false};
        } else {
            if (frame.timestamp + shift <= previous) {
                shift = expected - frame.timestamp;
            }
            frame.timestamp += shift;
        }
        previous = frame.timestamp;
    }
    return shift == 0;
}

QString timingWarning(const Demuxer& demuxer, std::span<const Shown> frames, std::int64_t interval) {
    const double rate = 1 / (static_cast<double>(interval) * av_q2d(demuxer.stream().time_base));
    if ((demuxer.container().iformat->flags & AVFMT_NOTIMESTAMPS) != 0) {
        return Text::tr("stores no frame times, so they follow from a rate of %1 a second.").arg(rate, 0, 'g', 4);
    }
    std::int64_t even = 1;
    int gaps = 0;
    for (std::size_t i = 1; i < frames.size(); ++i) {
        const double ratio =
            static_cast<double>(frames[i].timestamp - frames[i - 1].timestamp) / static_cast<double>(interval);
        even += std::abs(ratio - 1) < 0.25 ? 1 : 0;
        gaps += ratio > 1.75 ? 1 : 0;
    }
    // Where the rate varies throughout, neither a long frame nor the header's average means anything.
    if (even * 10 < std::ssize(frames) * 9) {
        return {};
    }
    QStringList findings;
    if (const double stated = av_q2d(demuxer.stream().avg_frame_rate); stated > rate * 1.5) {
        findings
            << Text::tr("its header says %1 frames a second but it has %2").arg(stated, 0, 'g', 4).arg(rate, 0, 'g', 4);
    }
    if (gaps > 0) {
        findings << Text::tr("frames seem to be missing (gaps: %1)").arg(gaps);
    }
    return findings.isEmpty() ? QString()
                              : Text::tr("%1. Each frame keeps its own true time.").arg(findings.join(u"; "_s));
}

} // namespace

MediaIndex indexMedia(const QString& path, Report& report, const ItemProgress& progress) {
    Demuxer demuxer(path);
    std::vector<Shown> frames = packetsArePictures(demuxer) ? scanPackets(demuxer, progress) : std::vector<Shown>();
    if (frames.empty()) {
        frames = decodeAll(path, progress);
    } else {
        requireWhole(demuxer);
    }
    if (frames.empty() || demuxer.displaySize().isEmpty()) {
        throw Failure(path, Text::tr("is damaged: no frame of it can be decoded."));
    }

    const std::int64_t interval = usualInterval(frames);
    const bool canSeek = mendTimestamps(frames, interval);
    if (const QString warning = timingWarning(demuxer, frames, interval); !warning.isEmpty()) {
        report.warn(path, warning);
    }

    std::vector<std::int64_t> timestamps;
    std::vector<Frame> seekFrames;
    for (const Shown& frame : frames) {
        if (frame.isKey && canSeek) {
            seekFrames.emplace_back(std::ssize(timestamps));
        }
        timestamps.push_back(frame.timestamp);
    }
    timestamps.push_back(timestamps.back() +
                         (frames.back().duration * 4 > interval ? frames.back().duration : interval));

    // A broadcast stream's clock starts anywhere, and players count from its start. Other files mean their times.
    const AVFormatContext& container = demuxer.container();
    const AVRational timeBase = demuxer.stream().time_base;
    const bool hasOwnClock =
        (container.iformat->flags & AVFMT_TS_DISCONT) != 0 && container.start_time != AV_NOPTS_VALUE;
    const std::int64_t start = hasOwnClock ? av_rescale_q(container.start_time, {1, AV_TIME_BASE}, timeBase) : 0;
    const std::int64_t origin = std::min(start, timestamps.front());
    return {FrameTimes({timeBase.num, timeBase.den}, std::move(timestamps), origin), std::move(seekFrames),
            demuxer.displaySize(), fileStampOf(path)};
}

QString fileStampOf(const QString& path) {
    const QFileInfo file(path);
    return u"%1 %2"_s.arg(file.size()).arg(file.lastModified().toMSecsSinceEpoch());
}

Failure damageAt(const QString& path, Frame frame) {
    return {path, Text::tr("is damaged near frame %1. Copy it again, or convert it to keep what can be read.")
                      .arg(frame.value())};
}

} // namespace warpline
