#pragma once

#include "models/dark/affordance.h"
#include "models/dark/classifier.h"
#include "models/dark/recipe.h"
#include "models/device/device.h"

#include <functional>
#include <memory>

namespace warpline::dark {

/// Told each step's loss. It may throw to stop the work.
using StepObserver = std::function<void(double)>;

/// What one classifier learns from. Each table has a row an example.
struct Exercise {
    Matrix inputs;  ///< Centred.
    Matrix targets; ///< A column a class, with 1 where it is right. Each class has an example.
    Matrix secrets; ///< The same for the classes that the features should hide.
};

/// All of DARK's learning by gradients. Any number of threads may use one at once.
class Networks {
public:
    virtual ~Networks() = default;

    /// It leaves the centre unset.
    virtual Classifier classify(const Exercise& exercise, const Recipe& recipe, const StepObserver& observe) = 0;

    /// Trains the graph network to give the rows of `known` for the words `seen`, and returns its row for every word.
    virtual Matrix propagate(const Words& words, Propagation propagation, std::span<const std::int64_t> seen,
                             const Matrix& known, const Recipe& recipe, const StepObserver& observe) = 0;

    /// The linear map from inputs to outputs with the least squared error, under a ridge.
    virtual Matrix regress(const Matrix& inputs, const Matrix& outputs) = 0;

    /// The directions in which the rows vary most, each as long as the root of their summed squares along it.
    virtual Matrix mainAxes(const Matrix& rows, std::int64_t count) = 0;

    virtual Affordance learnAffordance(const Affordance& start, const Usage& usage, const StepObserver& observe) = 0;

    virtual DeviceReport device() const = 0;
};

/// With the automatic choice, a card is used only for at least a few million `numbers` of input.
/// Throws std::runtime_error if LibTorch cannot be loaded.
std::unique_ptr<Networks> loadNetworks(DeviceChoice device, std::int64_t numbers = 0);

/// What the networks' module exports for that.
using NetworksMaker = Networks*(DeviceChoice);

} // namespace warpline::dark
