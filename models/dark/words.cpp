#include "models/dark/words.h"

#include "models/common/eigen_view.h"

#include <set>

namespace warpline::dark {
namespace {

/// A person's links can make a cycle.
std::set<std::int64_t> ancestorsOf(std::int64_t node, const Neighbourhoods& parents) {
    std::set<std::int64_t> found{node};
    for (std::vector<std::int64_t> waiting{node}; !waiting.empty();) {
        const std::int64_t next = waiting.back();
        waiting.pop_back();
        std::ranges::copy_if(parents[next], std::back_inserter(waiting),
                             [&](std::int64_t parent) { return found.insert(parent).second; });
    }
    return found;
}

} // namespace

std::array<Neighbourhoods, 2> neighbourhoodsOf(const Words& words, Propagation propagation) {
    const std::int64_t nodes = words.meanings.rows();
    Neighbourhoods parents(nodes);
    std::array layers{parents, parents};
    for (const Link& link : words.links) {
        if (propagation == Propagation::TwoWay && link.isUpwards) {
            parents[link.from.value()].push_back(link.to.value());
        } else if (propagation != Propagation::None) {
            for (Neighbourhoods& layer : layers) {
                layer[link.from.value()].push_back(link.to.value());
                layer[link.to.value()].push_back(link.from.value());
            }
        }
    }
    for (std::int64_t node = 0; node < nodes; ++node) {
        for (const std::int64_t ancestor : ancestorsOf(node, parents)) {
            layers[0][ancestor].push_back(node);
            layers[1][node].push_back(ancestor);
        }
    }
    return layers;
}

Matrix contrasted(const Matrix& vectors) {
    return withUnitRows(evaluated(view(vectors).rowwise() - view(vectors).colwise().mean()));
}

} // namespace warpline::dark
