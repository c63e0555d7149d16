#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace warpline::metrics {

enum class Standing : std::uint8_t { Seen, Unseen, Excluded };

/// Accuracy on the examples of seen and of unseen classes, as a bias is added to the score of every unseen class.
class SeenUnseenCurve {
public:
    struct Point {
        double bias; ///< Halfway to the next at which a decision changes.
        double seen;
        double unseen;
    };

    /// An example is right if its class is among the `top` best.
    explicit SeenUnseenCurve(std::size_t top = 1) : top_(top) {}

    /// The standing of `truth` must not be Excluded.
    void add(std::span<const float> scores, std::span<const Standing> standings, std::size_t truth);

    /// By rising bias.
    std::vector<Point> points() const;
    /// Seen accuracy integrated over unseen accuracy, from 0 to 1.
    double area() const;
    /// With a bias of zero, or of infinity for the world of unseen classes alone.
    Point at(double bias) const;

    std::size_t unseenExamples() const { return gains_.size(); }

private:
    std::size_t top_;
    std::vector<double> losses_; ///< For each seen example, the bias above which it is wrong.
    std::vector<double> gains_;  ///< For each unseen one, that above which it is right.
};

/// Precision averaged at each positive, with no interpolation. Tied examples all count as ranked at their last place.
/// NaN with no positive.
double averagePrecision(std::span<const float> scores, const std::vector<bool>& isPositive);

/// Spearman's correlation, with tied values given their mean rank.
double rankCorrelation(std::span<const float> left, std::span<const float> right);

} // namespace warpline::metrics
