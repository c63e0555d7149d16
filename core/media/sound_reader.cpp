#include "core/media/sound_reader.h"

#include "core/media/decoder.h"

#include <cmath>

namespace warpline {
namespace {

constexpr Seconds kRunUp{0.3};    // codecs need a few packets before their output is right
constexpr Seconds kJitter{0.025}; // timestamps that are off by less than this are only rounded

} // namespace

struct SoundReader::Parts {
    explicit Parts(const QString& path) : decoder(path, 1, AVMEDIA_TYPE_AUDIO) {}

    QByteArray resampled(const AVFrame& piece, int rate) {
        const std::array<int, 3> wanted{piece.format, piece.sample_rate, piece.ch_layout.nb_channels};
        if (std::exchange(settings, wanted) != wanted) {
            AVChannelLayout stereo{};
            AVChannelLayout source{};
            av_channel_layout_default(&stereo, 2);
            av_channel_layout_default(&source, piece.ch_layout.nb_channels);
            SwrContext* context = nullptr;
            swr_alloc_set_opts2(&context, &stereo, AV_SAMPLE_FMT_S16, rate, &source,
                                static_cast<AVSampleFormat>(piece.format), piece.sample_rate, 0, nullptr);
            resampler.reset(context);
            if (context != nullptr && swr_init(context) < 0) {
                resampler.reset();
            }
        }
        if (!resampler) {
            return {};
        }
        const int room = swr_get_out_samples(resampler.get(), piece.nb_samples);
        QByteArray samples(qsizetype{room} * kBytesASample, Qt::Uninitialized);
        auto* out = reinterpret_cast<std::uint8_t*>(samples.data());
        const int made = swr_convert(resampler.get(), &out, room, const_cast<const std::uint8_t**>(piece.extended_data),
                                     piece.nb_samples);
        samples.truncate(qsizetype{made} * kBytesASample);
        return samples;
    }

    Decoder decoder;
    ffmpeg::Resampler resampler;
    std::array<int, 3> settings{};
    bool isInStep = false;
};

SoundReader::SoundReader(const QString& path, Seconds origin, int rate)
    : parts_(std::make_unique<Parts>(path)), origin_(origin), rate_(rate) {}

SoundReader::~SoundReader() = default;

void SoundReader::seek(Seconds time) {
    const AVStream& stream = parts_->decoder.demuxer().stream();
    const std::int64_t timestamp = std::llround((time + origin_ - kRunUp).count() / av_q2d(stream.time_base));
    parts_->decoder.seek(std::max(timestamp, stream.start_time));
    parts_->settings = {};
    parts_->isInStep = false;
    position_ = std::llround(time.count() * rate_);
    buffer_.clear();
    isAtEnd_ = false;
}

QByteArray SoundReader::read(qsizetype samples) {
    const qsizetype bytes = samples * kBytesASample;
    while (buffer_.size() < bytes && !isAtEnd_) {
        decodeMore();
    }
    QByteArray result = buffer_.leftJustified(bytes, '\0', true);
    buffer_.remove(0, bytes);
    position_ += samples;
    return result;
}

void SoundReader::decodeMore() {
    const AVFrame* piece = parts_->decoder.next();
    isAtEnd_ = piece == nullptr;
    if (isAtEnd_) {
        return;
    }
    QByteArray samples = parts_->resampled(*piece, rate_);
    if (piece->best_effort_timestamp != AV_NOPTS_VALUE) {
        const double unit = av_q2d(parts_->decoder.demuxer().stream().time_base);
        const double start = (static_cast<double>(piece->best_effort_timestamp) * unit - origin_.count()) * rate_;
        const std::int64_t lead = std::llround(start) - position_ - buffer_.size() / kBytesASample;
        constexpr std::int64_t kLongestSilence = 600; // seconds; beyond that the timestamp is nonsense
        if ((!parts_->isInStep || static_cast<double>(std::abs(lead)) > kJitter.count() * rate_) &&
            lead < kLongestSilence * rate_) {
            buffer_.append(std::max<std::int64_t>(lead, 0) * kBytesASample, '\0');
            samples.remove(0, std::max<std::int64_t>(-lead, 0) * kBytesASample);
        }
    }
    parts_->isInStep |= !samples.isEmpty();
    buffer_ += samples;
}

bool hasSound(const QString& path) {
    return Demuxer(path).hasSound();
}

} // namespace warpline
