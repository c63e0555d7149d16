#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>

namespace warpline::trellis {

constexpr int kFloatMantissaBits = 23;
constexpr int kFloatExponentBias = 127;

/// The operations that the recurrence asks of a lane type, beyond + - * and /, here on one float.
struct ScalarLanes {
    using Vector = float;
    static constexpr std::int32_t kCount = 1;

    static Vector broadcast(float value) { return value; }
    static Vector load(const float* from) { return *from; }
    static void store(Vector value, float* to) { *to = value; }
    static Vector gather(const float* from, const std::int32_t* indices) { return from[*indices]; }

    static Vector max(Vector a, Vector b) { return std::max(a, b); }
    static Vector floor(Vector value) { return std::floor(value); }
    static Vector mulAdd(Vector a, Vector b, Vector c) { return a * b + c; }

    /// `value` where a > b, and zero elsewhere.
    static Vector whereGreater(Vector a, Vector b, Vector value) { return a > b ? value : 0.0F; }
    /// `first` in the first `count` lanes, and `rest` in the others.
    static Vector firstLanes(std::int32_t count, Vector first, Vector rest) { return count > 0 ? first : rest; }

    /// 2^whole, for a whole number that a float's exponent can hold.
    static Vector powerOfTwo(Vector whole) {
        return std::bit_cast<float>((static_cast<std::int32_t>(whole) + kFloatExponentBias) << kFloatMantissaBits);
    }
    /// The e and m of a positive value m * 2^e, with m in [1, 2).
    static Vector exponentOf(Vector value) {
        return static_cast<float>((std::bit_cast<std::int32_t>(value) >> kFloatMantissaBits) - kFloatExponentBias);
    }
    static Vector mantissaOf(Vector value) {
        const std::int32_t fraction = std::bit_cast<std::int32_t>(value) & ((1 << kFloatMantissaBits) - 1);
        return std::bit_cast<float>(fraction | std::bit_cast<std::int32_t>(1.0F));
    }
};

} // namespace warpline::trellis
