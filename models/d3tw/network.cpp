#include "models/d3tw/network.h"

#include "models/device/networks_module.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <random>

namespace warpline::d3tw {

Architecture::Architecture(const Recipe& recipe, std::int64_t inputWidth, std::span<const alignment::LabelWords> labels,
                           alignment::FeatureKind kind)
    : isRecurrent(recipe.isRecurrent), inputs(inputWidth), width(recipe.width),
      classes(1 + std::ssize(labels) * recipe.phases()) {
    if (!recipe.buildsOnAligner) {
        partsOfClasses.resize(classes);
        std::ranges::iota(partsOfClasses, 0);
        partScales.assign(classes, 1);
        return;
    }
    const alignment::LabelPrior prior(labels, sharingOf(kind), alignment::kFreePhaseShare);
    std::vector<double> variances(prior.factorVariances().begin(), prior.factorVariances().end());
    for (const auto& factors : prior.factorsOfClasses()) {
        partsOfClasses.insert(partsOfClasses.end(), factors.begin(), factors.end());
        partsOfClasses.push_back(std::ssize(variances));
        variances.push_back(prior.ownVariance());
    }
    std::ranges::transform(variances, std::back_inserter(partScales),
                           [largest = std::ranges::max(variances)](double variance) {
                               return static_cast<float>(std::sqrt(variance / largest));
                           });
}

std::vector<Architecture::Array> Architecture::arrays() const {
    std::vector<Array> all;
    const auto addLayer = [&](std::int64_t outputs, std::int64_t from, std::int64_t fan) {
        const float range = 1 / std::sqrt(static_cast<float>(fan));
        all.push_back({outputs, from, range});
        all.push_back({1, outputs, range});
    };
    if (isRecurrent) {
        addLayer(3 * width, inputs, width);
        addLayer(3 * width, width, width);
    } else {
        addLayer(width, inputs, inputs);
        std::ranges::for_each(kDilations, [&](std::int64_t) { addLayer(width, 3 * width, 3 * width); });
    }
    all.push_back({std::ssize(partScales), width + 1, 0});
    return all;
}

std::int64_t Architecture::weightCount() const {
    const std::vector<Array> all = arrays();
    return std::transform_reduce(all.begin(), all.end(), std::int64_t{0}, std::plus(),
                                 [](const Array& array) { return array.rows * array.columns; });
}

std::vector<float> Architecture::initialWeights(std::uint32_t seed) const {
    std::mt19937 random(seed);
    std::vector<float> weights;
    weights.reserve(weightCount());
    for (const Array& array : arrays()) {
        std::generate_n(std::back_inserter(weights), array.rows * array.columns,
                        [&] { return array.range * std::uniform_real_distribution(-1.0F, 1.0F)(random); });
    }
    return weights;
}

std::unique_ptr<Network> loadNetwork(const Architecture& architecture, const Recipe& recipe, DeviceChoice device) {
    auto* make = reinterpret_cast<NetworkMaker*>(networksFunction("warplineMakeNetwork"));
    return std::unique_ptr<Network>(make(architecture, recipe, device));
}

} // namespace warpline::d3tw
