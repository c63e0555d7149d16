#include "core/features/waveform.h"

#include "core/media/sound_reader.h"

#include <algorithm>
#include <cmath>
#include <cstring>

namespace warpline {

Matrix waveformOf(const FeatureCache& cache, const QString& path, const QString& fingerprint, const FrameTimes& times,
                  const Job& job) {
    constexpr QStringView kMethod = u"waveform-1";
    constexpr int kRate = 8000;
    constexpr auto kSamplesAStep = static_cast<qsizetype>(kRate * kWaveformStep.count());
    if (std::optional<Matrix> cached = cache.load(fingerprint, kMethod)) {
        return std::move(*cached);
    }
    if (!hasSound(path)) {
        return {};
    }
    SoundReader reader(path, times.originTime(), kRate);
    Matrix peaks(std::llround(times.startOf(times.end()) / kWaveformStep) + 1, 1);
    float loudest = 1;
    for (float& peak : peaks.values()) {
        job.throwIfCancelled();
        std::array<std::int16_t, 2 * kSamplesAStep> samples{};
        std::memcpy(samples.data(), reader.read(kSamplesAStep).constData(), sizeof samples);
        const auto [low, high] = std::ranges::minmax(samples);
        peak = static_cast<float>(std::max(-low, int{high}));
        loudest = std::max(loudest, peak);
    }
    std::ranges::for_each(peaks.values(), [loudest](float& peak) { peak /= loudest; });
    cache.save(fingerprint, kMethod, peaks);
    return peaks;
}

} // namespace warpline
