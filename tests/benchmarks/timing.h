#pragma once

#include <algorithm>
#include <chrono>
#include <functional>
#include <vector>

namespace warpline {

inline double millisecondsOf(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

inline double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

/// Runs each piece of work once to warm up, and then all in turn `repeats` times. Returns their median milliseconds.
inline std::vector<double> race(int repeats, const std::vector<std::function<void()>>& runners) {
    std::vector<std::vector<double>> times(runners.size());
    std::ranges::for_each(runners, millisecondsOf);
    for (int repeat = 0; repeat < repeats; ++repeat) {
        for (std::size_t runner = 0; runner < runners.size(); ++runner) {
            times[runner].push_back(millisecondsOf(runners[runner]));
        }
    }
    std::vector<double> medians;
    std::ranges::transform(times, std::back_inserter(medians), median);
    return medians;
}

} // namespace warpline
