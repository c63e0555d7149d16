#include "core/media/frame_reader.h"

#include "core/media/decoder.h"
#include "core/media/picture_converter.h"

#include <algorithm>

namespace warpline {
namespace {

// A seek empties the decoder's pipeline, so a short way is quicker to decode.
constexpr std::int64_t kFramesWorthASeek = 16;

} // namespace

FrameReader::FrameReader(QString path, MediaIndex index, int threads)
    : path_(std::move(path)), index_(std::move(index)), threads_(threads) {
    restart();
    converter_ = std::make_unique<PictureConverter>(decoder_->demuxer().orientation());
}

FrameReader::~FrameReader() = default;

bool FrameReader::metDamage() const {
    return decoder_->metDamage();
}

QImage FrameReader::read(Frame frame, QSize size, QImage::Format format) {
    while (approach(frame) != frame) {
    }
    return converter_->convert(*picture_, size, format);
}

Frame FrameReader::approach(Frame frame) {
    if (!FrameRange{Frame(0), index_.times.end()}.contains(frame)) {
        throw std::out_of_range("there is no frame " + std::to_string(frame.value()));
    }
    if (frame == position_) {
        return frame;
    }
    const auto later = std::ranges::upper_bound(index_.seekFrames, frame);
    const Frame nearest = later == index_.seekFrames.begin() ? Frame(0) : *std::prev(later);
    // A seek may land early. Aiming at the same place again would then never end.
    if (frame < position_ || (nearest > position_ + kFramesWorthASeek && nearest != lastAim_)) {
        lastAim_ = nearest;
        seekBefore(frame);
    } else if (!decodeNext() || position_ > frame) {
        position_ = index_.times.end();
        throw damageAt(path_, frame);
    }
    return position_;
}

void FrameReader::restart() {
    position_ = index_.times.end(); // in case the file has gone
    decoder_ = std::make_unique<Decoder>(path_, threads_);
    position_ = Frame(-1);
}

void FrameReader::seekBefore(Frame frame) {
    const auto& starts = index_.seekFrames;
    const auto candidates = std::ranges::upper_bound(starts, frame) - starts.begin();
    // Containers with no index can land after the frame asked for. Each try then goes twice as far back.
    for (std::int64_t back = 1; back <= candidates; back *= 2) {
        ++seeks_;
        if (!decoder_->seek(index_.times.timestamps()[starts[candidates - back].value()])) {
            break;
        }
        // Pictures before the first key frame may lack their references.
        for (picture_ = decoder_->next(); picture_ != nullptr; picture_ = decoder_->next()) {
            const std::optional<Frame> landed = frameOfPicture();
            if (landed && *landed > frame) {
                break;
            }
            if (landed && std::ranges::binary_search(starts, *landed)) {
                position_ = *landed;
                return;
            }
        }
    }
    restart();
}

bool FrameReader::decodeNext() {
    picture_ = decoder_->next();
    if (picture_ == nullptr) {
        return false;
    }
    // Counting is enough in a sound file. The timestamp keeps later frames right after one that was lost.
    const auto stated = index_.seekFrames.empty() ? std::nullopt : frameOfPicture();
    position_ = std::max(position_ + 1, stated.value_or(position_));
    return true;
}

std::optional<Frame> FrameReader::frameOfPicture() const {
    const auto& timestamps = index_.times.timestamps();
    const auto found = std::ranges::equal_range(timestamps, picture_->best_effort_timestamp);
    return found.empty() ? std::nullopt : std::optional(Frame(found.begin() - timestamps.begin()));
}

QImage firstPicture(const QString& path, QSize limit) {
    QImage image;
    Report().attempt([&] {
        Decoder decoder(path, 1);
        const QSize size = decoder.demuxer().displaySize().scaled(limit, Qt::KeepAspectRatio);
        if (const AVFrame* picture = decoder.next(); picture != nullptr && !size.isEmpty()) {
            image = PictureConverter(decoder.demuxer().orientation()).convert(*picture, size, QImage::Format_RGB32);
        }
    });
    return image;
}

} // namespace warpline
