#include "models/trellis/banded_table.h"

namespace warpline::trellis {

BandedTable::BandedTable(std::vector<StateRange> band, std::int32_t lanes) : band_(std::move(band)) {
    offsets_.reserve(band_.size());
    std::int64_t cells = 0;
    for (const StateRange& range : band_) {
        offsets_.push_back(cells);
        cells += (range.size() + lanes - 1) & -lanes;
    }
    cells_ = std::make_unique_for_overwrite<float[]>(cells); // NOLINT(modernize-avoid-c-arrays)
}

} // namespace warpline::trellis
