#pragma once

#include "models/common/portable.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <limits>
#include <type_traits>

namespace warpline::trellis {

/// The operations that the recurrence asks of a lane type, beyond + - * and /, here on one number.
template <class Real>
struct OneLane {
    using Vector = Real;
    using Bits = std::conditional_t<sizeof(Real) == sizeof(std::int32_t), std::int32_t, std::int64_t>;
    static constexpr std::int32_t kCount = 1;
    static constexpr int kMantissaBits = std::numeric_limits<Real>::digits - 1;
    static constexpr int kExponentBias = std::numeric_limits<Real>::max_exponent - 1;

    WARPLINE_PORTABLE static Vector broadcast(float value) { return value; }
    static Vector load(const float* from) { return *from; }
    static void store(Vector value, float* to) { *to = value; }
    static Vector gather(const float* from, const std::int32_t* indices) { return from[*indices]; }

    WARPLINE_PORTABLE static Vector max(Vector a, Vector b) { return std::max(a, b); }
    WARPLINE_PORTABLE static Vector floor(Vector value) { return std::floor(value); }
    WARPLINE_PORTABLE static Vector mulAdd(Vector a, Vector b, Vector c) { return a * b + c; }

    /// `value` where a > b, and zero elsewhere.
    WARPLINE_PORTABLE static Vector whereGreater(Vector a, Vector b, Vector value) { return a > b ? value : 0; }
    /// `first` in the first `count` lanes, and `rest` in the others.
    static Vector firstLanes(std::int32_t count, Vector first, Vector rest) { return count > 0 ? first : rest; }

    /// 2^whole, for a whole number that the type's exponent can hold.
    WARPLINE_PORTABLE static Vector powerOfTwo(Vector whole) {
        return std::bit_cast<Real>(static_cast<Bits>(static_cast<std::int32_t>(whole) + kExponentBias)
                                   << kMantissaBits);
    }
    /// The e and m of a positive value m * 2^e, with m in [1, 2).
    WARPLINE_PORTABLE static Vector exponentOf(Vector value) {
        return static_cast<Real>(static_cast<std::int32_t>(std::bit_cast<Bits>(value) >> kMantissaBits) -
                                 kExponentBias);
    }
    WARPLINE_PORTABLE static Vector mantissaOf(Vector value) {
        const Bits fraction = std::bit_cast<Bits>(value) & ((Bits{1} << kMantissaBits) - 1);
        return std::bit_cast<Real>(fraction | std::bit_cast<Bits>(Real{1}));
    }
};

using ScalarLanes = OneLane<float>;

} // namespace warpline::trellis
