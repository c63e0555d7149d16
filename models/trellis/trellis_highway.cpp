// Highway compiles this file once for each instruction set, and picks among them at run time.

#include "models/trellis/recurrence_prelude.h"

// Vectors with no fixed size cannot be members of a Weight. NEON serves on processors that have SVE.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "models/trellis/trellis_highway.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace warpline::trellis::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

/// ScalarLanes says what each operation means.
struct VectorLanes {
    using Floats = hn::ScalableTag<float>;
    using Ints = hn::RebindToSigned<Floats>;
    using Vector = hn::Vec<Floats>;
    static constexpr auto kCount = static_cast<std::int32_t>(hn::MaxLanes(Floats()));

    static Vector broadcast(float value) { return hn::Set(Floats(), value); }
    static Vector load(const float* from) { return hn::LoadU(Floats(), from); }
    static void store(Vector value, float* to) { hn::StoreU(value, Floats(), to); }
    static Vector gather(const float* from, const std::int32_t* indices) {
        return hn::GatherIndex(Floats(), from, hn::LoadU(Ints(), indices));
    }

    static Vector max(Vector a, Vector b) { return hn::Max(a, b); }
    static Vector floor(Vector value) { return hn::Floor(value); }
    static Vector mulAdd(Vector a, Vector b, Vector c) { return hn::MulAdd(a, b, c); }

    static Vector whereGreater(Vector a, Vector b, Vector value) { return hn::IfThenElseZero(hn::Gt(a, b), value); }
    static Vector firstLanes(std::int32_t count, Vector first, Vector rest) {
        return hn::IfThenElse(hn::FirstN(Floats(), std::min(count, kCount)), first, rest);
    }

    static Vector powerOfTwo(Vector whole) {
        // Beside 2^23, a whole number lands in the low bits of the float, which is cheaper than a conversion.
        const Vector shifted = whole + broadcast((1 << ScalarLanes::kMantissaBits) + ScalarLanes::kExponentBias);
        return hn::BitCast(Floats(), hn::ShiftLeft<ScalarLanes::kMantissaBits>(hn::BitCast(Ints(), shifted)));
    }
    static Vector exponentOf(Vector value) {
        const auto biased = hn::ShiftRight<ScalarLanes::kMantissaBits>(hn::BitCast(Ints(), value));
        return hn::ConvertTo(Floats(), biased - hn::Set(Ints(), ScalarLanes::kExponentBias));
    }
    static Vector mantissaOf(Vector value) {
        const Vector fraction = hn::BitCast(Floats(), hn::Set(Ints(), (1 << ScalarLanes::kMantissaBits) - 1));
        return hn::OrAnd(broadcast(1), value, fraction);
    }
};

#include "models/trellis/weight.inc"
// The recurrence builds on the weights.
#include "models/trellis/recurrence.inc"

HWY_FLATTEN Solution solveOnTarget(Task& task, Softness softness) {
    return runRecurrence<VectorLanes>(std::move(task), softness);
}

} // namespace
} // namespace warpline::trellis::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace warpline::trellis {

HWY_EXPORT(solveOnTarget);

Solution solveOnVectors(Task& task, Softness softness) {
    return HWY_DYNAMIC_DISPATCH(solveOnTarget)(task, softness);
}

} // namespace warpline::trellis
#endif
