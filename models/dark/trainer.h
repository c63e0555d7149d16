#pragma once

#include "models/dark/networks.h"
#include "models/dark/scorer.h"

#include <atomic>

namespace warpline::dark {

struct Examples {
    Sights sights;
    std::vector<std::vector<Pair>> actions; ///< At least one for each.
    std::vector<std::size_t> groups;        ///< Equal for those that are too alike to check each other.

    Examples only(std::span<const std::int64_t> rows) const;
};

/// A training whose loss stopped being a number.
struct Diverged : std::exception {};

class Trainer {
public:
    /// `progress` is told the share that is done, from any thread, and may throw to stop the work.
    Trainer(const Knowledge& knowledge, Networks& networks, std::function<void(double)> progress)
        : knowledge_(knowledge), networks_(networks), progress_(std::move(progress)) {}

    /// Learns from at least one example, and calibrates on examples and words that it holds out.
    Model train(const Examples& examples, const Recipe& recipe);

    /// Learns anew with the recipe and the calibration of `like`.
    Model retrain(const Examples& examples, const Model& like);

    /// Predicts the classifiers of the words that a trained model has not seen. Those of the others stay.
    void predictUnseen(Model& model);

    /// Of the last call of train(), epoch by epoch.
    const ByPart<std::vector<double>>& losses() const { return losses_; }

private:
    void learnBranch(Model& model, Part part, const Examples& examples, std::vector<double>* losses) const;
    void predictBranch(Model& model, Part part) const;
    void learnPairs(Model& model, const Examples& examples) const;
    StepObserver observer(std::vector<double>* losses = nullptr) const;
    void expect(const Recipe& recipe, std::int64_t models);

    const Knowledge& knowledge_;
    Networks& networks_;
    std::function<void(double)> progress_;
    ByPart<std::vector<double>> losses_;
    mutable std::atomic<std::int64_t> stepsDone_ = 0;
    std::int64_t steps_ = 1;
};

} // namespace warpline::dark
