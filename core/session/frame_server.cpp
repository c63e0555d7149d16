#include "core/session/frame_server.h"

#include <algorithm>

namespace warpline {
namespace {

constexpr std::int64_t kCacheBytes = 240 << 20;
constexpr std::int64_t kLongestReach = 64;
constexpr std::int64_t kPixelsAFrameOfReach = 20'000; // small pictures decode quickly, so less need be kept
constexpr int kMostDecoderThreads = 4;                // each more delays the first picture after a seek

} // namespace

FrameServer::FrameServer(QString path, MediaIndex index) : path_(std::move(path)), index_(std::move(index)) {}

void FrameServer::request(const Request& request) {
    worker_.postInstead([this, request] {
        try {
            serve(request);
        } catch (const std::exception& error) {
            filling_ = {};
            deliver(this, [this, message = messageOf(error)] { emit failed(message); });
        }
    });
}

/// How many frames one fill decodes. The cache holds twice as many.
std::int64_t FrameServer::reach() const {
    const std::int64_t affordable = kCacheBytes / (std::int64_t{8} * size_.width() * size_.height());
    const std::int64_t useful = 8 + std::int64_t{index_.size.width()} * index_.size.height() / kPixelsAFrameOfReach;
    return std::clamp<std::int64_t>(std::min(affordable, useful), 8, kLongestReach);
}

void FrameServer::serve(const Request& request) {
    if (std::exchange(size_, request.size) != request.size) {
        pictures_.clear();
    }
    const Frame frame = request.frame;
    const bool stepsBack = frame < shown_ && shown_ - frame <= reach() && !request.isPlaying;
    shown_ = frame;
    const FrameRange wanted{request.withPrevious ? std::max(frame - 1, Frame(0)) : frame, frame + 1};
    if (!decode(stepsBack ? behind_ : ahead_, wanted, stepsBack ? frame - reach() : wanted.start)) {
        return;
    }
    deliver(this, [this, frame, picture = pictures_[frame],
                   previous = wanted.size() > 1 ? pictures_[wanted.start] : QImage()] {
        emit served(frame, picture, previous);
    });
    if (!request.isPlaying) {
        // A damaged frame nearby is reported if it is ever asked for.
        if (!Report().attempt([&] { fillBehind(frame); })) {
            filling_ = {};
        }
    }
}

void FrameServer::fillBehind(Frame shown) {
    // A fill keeps its range until it is done. One that followed the playhead would seek again at each step.
    if (filling_.end > shown + 1 || filling_.start < shown - reach() * 7 / 4) {
        filling_ = {};
    }
    while (decode(behind_, filling_, filling_.start)) {
        Frame missing = shown - 1;
        while (pictures_.contains(missing)) {
            missing = missing - 1;
        }
        if (missing < Frame(0) || shown - missing > reach() * 3 / 4) {
            filling_ = {};
            return;
        }
        const auto later = std::ranges::upper_bound(index_.seekFrames, missing);
        const Frame key = later == index_.seekFrames.begin() ? Frame(0) : *std::prev(later);
        filling_ = {std::max(key, missing + 1 - reach()), missing + 1};
    }
}

bool FrameServer::decode(std::optional<FrameReader>& reader, FrameRange frames, Frame keepFrom) {
    for (Frame goal = frames.start; goal < frames.end; ++goal) {
        while (!pictures_.contains(goal)) {
            if (worker_.isWanted()) {
                return false;
            }
            const int threads = std::min(static_cast<int>(std::thread::hardware_concurrency()), kMostDecoderThreads);
            FrameReader& source = reader ? *reader : reader.emplace(path_, index_, threads);
            const Frame reached = source.approach(goal);
            if (reached < std::max(keepFrom, Frame(0)) || pictures_.contains(reached)) {
                continue;
            }
            // What lies outside this window goes first, and the window alone always fits.
            while (std::ssize(pictures_) > 2 * reach()) {
                const bool isFirstOutside = pictures_.begin()->first < shown_ - reach() * 7 / 4;
                pictures_.erase(isFirstOutside ? pictures_.begin() : std::prev(pictures_.end()));
            }
            pictures_[reached] = source.read(reached, size_);
        }
    }
    return true;
}

} // namespace warpline
