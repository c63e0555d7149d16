#include "models/trellis/banded_table.h"

#include <sys/mman.h>

namespace warpline::trellis {
namespace {

/// A large table is new memory each time, and faulting it in by small pages takes as long as filling it.
void preferLargePages([[maybe_unused]] void* start, [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_HUGEPAGE
    constexpr std::size_t kLargePage = 2 << 20;
    if (std::align(kLargePage, kLargePage, start, bytes) != nullptr) {
        madvise(start, bytes / kLargePage * kLargePage, MADV_HUGEPAGE);
    }
#endif
}

} // namespace

BandedTable::BandedTable(std::vector<StateRange> band, std::int32_t lanes) : band_(std::move(band)) {
    offsets_.reserve(band_.size());
    for (const StateRange& range : band_) {
        offsets_.push_back(static_cast<std::int64_t>(size_));
        size_ += (range.size() + lanes - 1) & -lanes;
    }
    cells_ = std::make_unique_for_overwrite<float[]>(size_); // NOLINT(modernize-avoid-c-arrays)
    preferLargePages(cells_.get(), size_ * sizeof(float));
}

} // namespace warpline::trellis
