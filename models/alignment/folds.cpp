#include "models/alignment/folds.h"

namespace warpline::alignment {

std::vector<std::pair<TickRange, std::size_t>> stretchesOf(std::size_t recording, std::size_t recordings,
                                                           std::int64_t ticks) {
    // With fewer videos than folds, each is cut into stretches, and learns from its own other stretches.
    const auto parts = static_cast<std::int64_t>((kFolds + recordings - 1) / recordings);
    std::vector<std::pair<TickRange, std::size_t>> stretches;
    for (std::int64_t part = 0; part < parts; ++part) {
        const TickRange range{Tick(ticks * part / parts), Tick(ticks * (part + 1) / parts)};
        if (!range.empty()) {
            stretches.emplace_back(range, (recording * parts + part) % kFolds);
        }
    }
    return stretches;
}

std::vector<Fold> dealFolds(std::span<const std::int64_t> ticksOfRecordings) {
    std::vector<Fold> folds(kFolds);
    for (std::size_t recording = 0; recording < ticksOfRecordings.size(); ++recording) {
        for (const auto& [ticks, fold] :
             stretchesOf(recording, ticksOfRecordings.size(), ticksOfRecordings[recording])) {
            folds[fold].push_back({recording, ticks});
        }
    }
    return folds;
}

} // namespace warpline::alignment
