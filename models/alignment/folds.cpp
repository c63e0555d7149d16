#include "models/alignment/folds.h"

namespace warpline::alignment {
namespace {

constexpr std::size_t kFolds = 8;

} // namespace

std::vector<Fold> dealFolds(std::span<const std::int64_t> ticksOfRecordings) {
    const std::size_t recordings = ticksOfRecordings.size();
    // With fewer videos than folds, each is cut into stretches, and learns from its own other stretches.
    const auto stretches = static_cast<std::int64_t>((kFolds + recordings - 1) / recordings);
    std::vector<Fold> folds(kFolds);
    std::size_t dealt = 0;
    for (std::size_t recording = 0; recording < recordings; ++recording) {
        const std::int64_t ticks = ticksOfRecordings[recording];
        for (std::int64_t part = 0; part < stretches; ++part) {
            const TickRange range{Tick(ticks * part / stretches), Tick(ticks * (part + 1) / stretches)};
            if (!range.empty()) {
                folds[dealt++ % folds.size()].push_back({recording, range});
            }
        }
    }
    return folds;
}

} // namespace warpline::alignment
