#pragma once

#include <algorithm>
#include <functional>
#include <numeric>
#include <vector>

namespace warpline {

/// The fewest insertions, deletions and replacements that turn one sequence into the other.
template <class Sequence, class Projection = std::identity>
std::size_t editDistance(const Sequence& from, const Sequence& to, Projection project = {}) {
    std::vector<std::size_t> row(std::size(to) + 1);
    std::ranges::iota(row, 0);
    for (const auto& source : from) {
        std::size_t diagonal = row[0]++;
        std::size_t column = 0;
        for (const auto& target : to) {
            const bool same = std::invoke(project, source) == std::invoke(project, target);
            const std::size_t replaced = diagonal + (same ? 0 : 1);
            diagonal = row[++column];
            row[column] = std::min({replaced, row[column - 1] + 1, diagonal + 1});
        }
    }
    return row.back();
}

} // namespace warpline
