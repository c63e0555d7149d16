// The trellis's number type and the rule for one cell, over any lane type. Each backend includes this inside its own
// namespace, because a compiler only inlines an instruction set's operations into code that was declared for that set.

/// The exponent that stands for a weight of zero. It is finite, so that differences of exponents are never NaN.
inline constexpr float kNever = -1e30F;

/// mantissa * 2^exponent, with a whole exponent.
///
/// Plain probabilities underflow when a transcript is wrong, and float logarithms lose digits as they grow. This form
/// keeps 24 bits at any size, and adds without a logarithm or an exponential.
template <class Lanes>
struct Weight {
    using Vector = Lanes::Vector;

    Vector mantissa;
    Vector exponent;

    WARPLINE_PORTABLE static Weight ofCost(Vector cost, Vector bitsPerCost) {
        const Vector bits = Lanes::max(Lanes::broadcast(0) - cost * bitsPerCost, Lanes::broadcast(kNever));
        const Vector whole = Lanes::floor(bits);
        // A least-squares fit of 2^x on [0, 1], within 2e-8, and exact at 0.
        Vector power = Lanes::broadcast(0.000216139437F);
        // NOLINTNEXTLINE(modernize-use-std-numbers): the fit is near ln 2, but better with this value
        for (const float term : {0.00124673406F, 0.0096755363F, 0.0554852188F, 0.240229324F, 0.693147063F, 1.0F}) {
            power = Lanes::mulAdd(power, bits - whole, Lanes::broadcast(term));
        }
        return {power, whole};
    }

    WARPLINE_PORTABLE Weight operator*(const Weight& other) const {
        return {mantissa * other.mantissa, exponent + other.exponent};
    }

    WARPLINE_PORTABLE Weight normalised() const {
        return {Lanes::mantissaOf(mantissa),
                Lanes::max(exponent + Lanes::exponentOf(mantissa), Lanes::broadcast(kNever))};
    }

    /// The mantissa under a larger exponent. What is too small to count becomes zero, never a slow denormal.
    WARPLINE_PORTABLE Vector mantissaAt(Vector larger) const {
        const Vector negligible = Lanes::broadcast(-48);
        const Vector shift = Lanes::max(exponent - larger, negligible);
        return Lanes::whereGreater(shift, negligible, mantissa * Lanes::powerOfTwo(shift));
    }
};

/// Two ways to reach one place, as one.
template <class Lanes>
struct Merged {
    Weight<Lanes> total;
    Lanes::Vector secondShare; ///< The part of the total that came the second way.
};

/// The only difference between the soft cost and the best path: a sum, or a maximum.
template <bool BestOnly, class Lanes>
WARPLINE_PORTABLE inline Merged<Lanes> merge(const Weight<Lanes>& first, const Weight<Lanes>& second) {
    const auto exponent = Lanes::max(first.exponent, second.exponent);
    const auto a = first.mantissaAt(exponent);
    const auto b = second.mantissaAt(exponent);
    if constexpr (BestOnly) {
        return {{Lanes::max(a, b), exponent}, Lanes::whereGreater(b, a, Lanes::broadcast(1))};
    } else {
        return {{a + b, exponent}, b / (a + b)};
    }
}

/// A state at a tick is reached by staying or by entering, and then pays for the tick.
template <bool BestOnly, class Lanes>
WARPLINE_PORTABLE inline Merged<Lanes> reachCell(const Weight<Lanes>& staying, const Weight<Lanes>& entering,
                                                 const Weight<Lanes>& tick) {
    const auto merged = merge<BestOnly>(staying, entering);
    return {(merged.total * tick).normalised(), merged.secondShare};
}
