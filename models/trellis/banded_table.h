#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace warpline::trellis {

/// The states [begin, end) of a chain. They are 32 bits wide because they sit in vector lanes beside floats.
struct StateRange {
    std::int32_t begin = 0;
    std::int32_t end = 0;

    constexpr std::int32_t size() const { return end - begin; }
    constexpr bool contains(std::int32_t state) const { return begin <= state && state < end; }
};

/// A table with a row a tick that stores one range of each row. All other cells are zero.
class BandedTable {
public:
    BandedTable() = default;

    /// Leaves the cells unset. Rows are padded to a multiple of `lanes`, a power of two, to hold whole vectors.
    BandedTable(std::vector<StateRange> band, std::int32_t lanes);

    std::int64_t ticks() const { return std::ssize(band_); }
    StateRange range(std::int64_t tick) const { return band_[tick]; }

    /// The cells of `range(tick)`.
    std::span<float> row(std::int64_t tick) { return {cells_.get() + offsets_[tick], rowSize(tick)}; }
    std::span<const float> row(std::int64_t tick) const { return {cells_.get() + offsets_[tick], rowSize(tick)}; }

    /// All rows, with their padding.
    std::span<float> cells() { return {cells_.get(), size_}; }

    float at(std::int64_t tick, std::int32_t state) const {
        return band_[tick].contains(state) ? row(tick)[state - band_[tick].begin] : 0.0F;
    }

private:
    std::size_t rowSize(std::int64_t tick) const { return band_[tick].size(); }

    std::vector<StateRange> band_;
    std::vector<std::int64_t> offsets_;
    std::size_t size_ = 0;
    std::unique_ptr<float[]> cells_; // NOLINT(modernize-avoid-c-arrays): a vector would spend a pass on zeroing it
};

} // namespace warpline::trellis
