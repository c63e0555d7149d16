#include "core/features/motion.h"

#include <opencv2/core/utility.hpp>
#include <opencv2/video/tracking.hpp>

#include <algorithm>
#include <mutex>

namespace warpline {
namespace {

constexpr int kWidth = 144;
constexpr int kHeight = 96;
constexpr std::array kGrids{kFineGrid, 3, 1};

/// Rightward, downward, leftward and upward parts. Kept apart, opposite movements in a cell do not cancel.
cv::Vec4f byDirection(cv::Vec2f flow) {
    return {std::max(flow[0], 0.0F), std::max(flow[1], 0.0F), std::max(-flow[0], 0.0F), std::max(-flow[1], 0.0F)};
}

/// Most of the picture is background, so the median flow is the camera's.
cv::Vec2f cameraFlow(const cv::Mat2f& flow) {
    constexpr int kStride = 4;
    cv::Vec2f median;
    std::vector<float> values;
    for (int axis = 0; axis < 2; ++axis) {
        values.clear();
        for (int y = 0; y < kHeight; y += kStride) {
            for (int x = 0; x < kWidth; x += kStride) {
                values.push_back(flow(y, x)[axis]);
            }
        }
        const auto middle = values.begin() + std::ssize(values) / 2;
        std::ranges::nth_element(values, middle);
        median[axis] = *middle;
    }
    return median;
}

cv::Vec4f meanOfCell(const cv::Mat2f& cell, const cv::Vec2f& camera) {
    // The part in one direction is (|v| + v) / 2, which needs no branch.
    cv::Vec2f sum;
    cv::Vec2f size;
    for (int y = 0; y < cell.rows; ++y) {
        for (const cv::Vec2f& flow : std::span(cell[y], cell.cols)) {
            const cv::Vec2f own = flow - camera;
            sum += own;
            size += cv::Vec2f(std::abs(own[0]), std::abs(own[1]));
        }
    }
    const cv::Vec4f parts(size[0] + sum[0], size[1] + sum[1], size[0] - sum[0], size[1] - sum[1]);
    return parts / static_cast<float>(2 * cell.total());
}

void describeFlow(const cv::Mat2f& flow, float scale, std::span<float> row) {
    const cv::Vec2f camera = cameraFlow(flow);
    const cv::Size cell(kWidth / kFineGrid, kHeight / kFineGrid);
    for (int y = 0; y < kFineGrid; ++y) {
        for (int x = 0; x < kFineGrid; ++x) {
            const cv::Vec4f mean = meanOfCell(flow({{x * cell.width, y * cell.height}, cell}), camera);
            std::size_t first = 0;
            for (const int grid : kGrids) {
                const int merged = kFineGrid / grid;
                const std::size_t index = first + static_cast<std::size_t>(y / merged * grid + x / merged);
                addScaled(row.subspan(index * kDirections, kDirections), mean.val,
                          scale / static_cast<float>(merged * merged));
                first += static_cast<std::size_t>(grid * grid);
            }
        }
    }
    addScaled(row.last(kDirections), byDirection(camera).val, scale);
}

cv::Mat readGrey(RegionReader& reader, Frame frame) {
    QImage image = reader.read(frame, {kWidth, kHeight}, QImage::Format_Grayscale8);
    return cv::Mat(kHeight, kWidth, CV_8UC1, image.bits(), image.bytesPerLine()).clone();
}

} // namespace

Matrix measureMotion(RegionReader& reader, std::span<const Frame> frames, const ItemProgress& progress) {
    // The pictures are too small to share among threads, and OpenCV's result would depend on their number.
    static std::once_flag configured;
    std::call_once(configured, cv::setNumThreads, 0);
    const auto estimator = cv::DISOpticalFlow::create(cv::DISOpticalFlow::PRESET_ULTRAFAST);
    estimator->setFinestScale(1);

    Matrix features(std::ssize(frames), kMotionWidth);
    cv::Mat before = readGrey(reader, frames.front());
    for (std::int64_t sample = 1; sample < features.rows(); ++sample) {
        progress(static_cast<double>(sample) / static_cast<double>(features.rows()));
        const cv::Mat now = readGrey(reader, frames[sample]);
        cv::Mat flow; // empty each time, or OpenCV would start from the last result
        estimator->calc(before, now, flow);
        const Seconds elapsed = reader.times().startOf(frames[sample]) - reader.times().startOf(frames[sample - 1]);
        describeFlow(flow, static_cast<float>(kMotionPeriod / elapsed), features.row(sample));
        before = now;
    }
    return features;
}

} // namespace warpline
