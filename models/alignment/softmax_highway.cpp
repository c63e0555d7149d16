// Highway compiles this file once for each instruction set, and picks among them at run time.

#include "models/alignment/softmax.h"

#include <hwy/aligned_allocator.h>

#include <array>

// Vectors with no fixed size cannot be elements of an array. NEON serves on processors that have SVE.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "models/alignment/softmax_highway.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
// This needs the two above.
#include <hwy/contrib/math/math-inl.h>

HWY_BEFORE_NAMESPACE();
namespace warpline::alignment::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Floats = hn::ScalableTag<float>;
using Vector = hn::Vec<Floats>;

// Each lane is one input, so the weights are read as they lie and nothing is summed across lanes. Three vectors by four
// classes are as many sums as AVX2's registers hold.
constexpr std::int64_t kVectors = 3;
constexpr std::int64_t kClassesAtOnce = 4;
constexpr auto kLanes = static_cast<std::int64_t>(hn::MaxLanes(Floats()));
constexpr std::int64_t kTile = kVectors * kLanes;

/// One number for each input of a tile.
using Across = std::array<Vector, kVectors>;

template <std::int64_t Classes>
HWY_INLINE void fillLogits(const Softmax& layer, std::int64_t first, const Across* features, Across* logits) {
    const std::int64_t width = layer.weights.columns();
    const float* weights = layer.weights.row(first).data();
    std::array<Across, Classes> sums;
    for (std::int64_t c = 0; c < Classes; ++c) {
        for (Vector& sum : sums[c]) {
            sum = hn::Set(Floats(), layer.offsets[first + c]);
        }
    }
    for (std::int64_t feature = 0; feature < width; ++feature) {
        for (std::int64_t c = 0; c < Classes; ++c) {
            const Vector weight = hn::Set(Floats(), weights[c * width + feature]);
            for (std::int64_t v = 0; v < kVectors; ++v) {
                sums[c][v] = hn::MulAdd(weight, features[feature][v], sums[c][v]);
            }
        }
    }
    for (std::int64_t c = 0; c < Classes; ++c) {
        for (std::int64_t v = 0; v < kVectors; ++v) {
            logits[first + c][v] = sums[c][v];
        }
    }
}

/// Turns one vector's logits into numbers that are proportional to the chances, and returns one over their sum.
HWY_INLINE Vector exponentiate(std::span<Across> logits, std::int64_t v) {
    Vector largest = logits[0][v];
    for (const Across& logit : logits) {
        largest = hn::Max(largest, logit[v]);
    }
    Vector total = hn::Zero(Floats());
    for (Across& logit : logits) {
        logit[v] = hn::Exp(Floats(), hn::Max(logit[v] - largest, hn::Set(Floats(), Softmax::kLowestLogit)));
        total += logit[v];
    }
    return hn::Set(Floats(), 1) / total;
}

HWY_INLINE void loadTile(std::span<const float> inputs, std::span<Across> features) {
    const std::int64_t width = std::ssize(features);
    const std::int64_t rows = std::min(kTile, std::ssize(inputs) / width);
    std::array<float, kTile> column{};
    for (std::int64_t feature = 0; feature < width; ++feature) {
        for (std::int64_t row = 0; row < rows; ++row) {
            column[row] = inputs[row * width + feature];
        }
        for (std::int64_t v = 0; v < kVectors; ++v) {
            features[feature][v] = hn::LoadU(Floats(), &column[v * kLanes]);
        }
    }
}

HWY_INLINE void storeTile(const Softmax& layer, std::span<Across> logits, std::span<float> results) {
    const std::int64_t outputs = std::ssize(layer.outputs);
    const std::int64_t rows = std::ssize(results) / outputs;
    std::array<float, kLanes> column{};
    for (std::int64_t v = 0; v < kVectors && v * kLanes < rows; ++v) {
        const Vector scale = exponentiate(logits, v);
        const std::int64_t lanes = std::min(kLanes, rows - v * kLanes);
        for (std::int64_t output = 0; output < outputs; ++output) {
            const auto [of, gain] = layer.outputs[output];
            const Vector sum =
                hn::MulAdd(logits[of][v], scale * hn::Set(Floats(), gain), hn::Set(Floats(), layer.floor));
            hn::StoreU(hn::Log(Floats(), sum), Floats(), column.data());
            for (std::int64_t lane = 0; lane < lanes; ++lane) {
                results[(v * kLanes + lane) * outputs + output] = column[lane];
            }
        }
    }
}

void applyOnTarget(const Softmax& layer, std::span<const float> inputs, std::span<float> results) {
    const std::int64_t width = layer.weights.columns();
    const std::int64_t classes = layer.weights.rows();
    const auto memory = hwy::AllocateAligned<Across>(width + classes);
    if (!memory) {
        throw std::bad_alloc();
    }
    const std::span features(memory.get(), width);
    const std::span logits(memory.get() + width, classes);
    for (std::int64_t row = 0; row < std::ssize(inputs) / width; row += kTile) {
        loadTile(inputs.subspan(row * width), features);
        std::int64_t first = 0;
        for (; first + kClassesAtOnce <= classes; first += kClassesAtOnce) {
            fillLogits<kClassesAtOnce>(layer, first, features.data(), logits.data());
        }
        for (; first < classes; ++first) {
            fillLogits<1>(layer, first, features.data(), logits.data());
        }
        storeTile(layer, logits, results.subspan(row * layer.outputs.size()));
    }
}

} // namespace
} // namespace warpline::alignment::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace warpline::alignment {

HWY_EXPORT(applyOnTarget);

void Softmax::apply(std::span<const float> inputs, std::span<float> results) const {
    if (!outputs.empty()) {
        HWY_DYNAMIC_DISPATCH(applyOnTarget)(*this, inputs, results);
    }
}

} // namespace warpline::alignment
#endif
