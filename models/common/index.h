#pragma once

#include <chrono>
#include <compare>
#include <cstdint>

namespace warpline {

/// A 0-based position on one axis. Positions on different axes do not mix, and two on one axis differ by a count.
/// It is signed so that differences need no care, and 64 bits wide so that products with sizes cannot overflow.
template <class Axis>
class Index {
public:
    constexpr Index() = default;
    constexpr explicit Index(std::int64_t value) : value_(value) {}

    constexpr std::int64_t value() const { return value_; }

    constexpr Index& operator++() {
        ++value_;
        return *this;
    }
    constexpr Index operator++(int) { return Index(value_++); }
    friend constexpr Index operator+(Index index, std::int64_t count) { return Index(index.value_ + count); }
    friend constexpr Index operator-(Index index, std::int64_t count) { return Index(index.value_ - count); }
    friend constexpr std::int64_t operator-(Index left, Index right) { return left.value_ - right.value_; }
    friend constexpr auto operator<=>(Index, Index) = default;

private:
    std::int64_t value_ = 0;
};

/// The positions [start, end).
template <class Position>
struct Range {
    Position start;
    Position end;

    constexpr std::int64_t size() const { return end - start; }
    constexpr bool empty() const { return end <= start; }
    constexpr bool contains(Position position) const { return start <= position && position < end; }
    friend constexpr bool operator==(Range, Range) = default;
};

/// A picture of a video, in the order shown.
using Frame = Index<struct FrameAxis>;
using FrameRange = Range<Frame>;

/// Frames pooled into one column of the trellis. Pins and results are never in ticks.
using Tick = Index<struct TickAxis>;
using TickRange = Range<Tick>;

/// A step's place in its transcript.
using StepIndex = Index<struct StepAxis>;

/// A label's place in the list that was handed to a model.
using LabelIndex = Index<struct LabelAxis>;

using Seconds = std::chrono::duration<double>;

} // namespace warpline
