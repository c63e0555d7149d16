#pragma once

#include "models/d3tw/model.h"

namespace warpline::d3tw {

/// The loss or a weight has stopped being a number.
class Diverged : public std::runtime_error {
public:
    Diverged() : std::runtime_error("the loss is not a number") {}
};

/// A checkpoint was made from other features, or other folds.
class OtherRecordings : public std::runtime_error {
public:
    OtherRecordings() : std::runtime_error("the checkpoint is of other recordings") {}
};

/// Either may be empty, or throw to cancel. The model is then as it was after its last whole epoch.
struct Observer {
    std::function<void(double)> progressed; ///< Told the share that is done, often and from any thread.
    std::function<void()> finishedEpoch;
};

struct Effort {
    Seconds inLessons{}; ///< Summed over the cores, as is the next.
    Seconds inTrellis{};
    DeviceReport device;
};

/// The fold of each recording, given its group, such as its subject. A group is never parted.
std::vector<std::size_t> foldsOf(std::span<const std::size_t> groups, const Recipe& recipe);

/// Trains a model that has its recipe, kind and labels, or carries on with one that was cut off, to the same result.
/// Throws Diverged, OtherRecordings or std::bad_alloc.
Effort train(Model& model, std::span<const alignment::Recording> recordings, std::span<const std::size_t> folds,
             DeviceChoice device = DeviceChoice::Cpu, const Observer& observer = {});

} // namespace warpline::d3tw
