#pragma once

#include <algorithm>

namespace warpline {

/// Sorts out the `count` items with the lowest keys, and drops the rest.
void keepFirst(auto& items, std::size_t count, const auto& keyOf) {
    const auto end = items.begin() + std::min(items.size(), count);
    std::ranges::partial_sort(items, end, {}, keyOf);
    items.erase(end, items.end());
}

} // namespace warpline
