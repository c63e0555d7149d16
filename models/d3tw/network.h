#pragma once

#include "models/alignment/label_prior.h"
#include "models/alignment/lattice.h"
#include "models/d3tw/recipe.h"
#include "models/device/device.h"

namespace warpline::d3tw {

/// A network's layers. Its weights are one flat array, which the network itself never keeps.
struct Architecture {
    Architecture(const Recipe& recipe, std::int64_t inputWidth, std::span<const alignment::LabelWords> labels,
                 alignment::FeatureKind kind);

    struct Array {
        std::int64_t rows = 0;
        std::int64_t columns = 0;
        float range = 0; ///< Its weights start evenly within plus and minus this.
    };

    /// A matrix and a bias for each layer of the body, and then the head's parts.
    std::vector<Array> arrays() const;
    std::int64_t weightCount() const;
    std::vector<float> initialWeights(std::uint32_t seed) const;

    static constexpr std::array<std::int64_t, 4> kDilations{1, 2, 4, 8};
    static constexpr std::int64_t kReach = 15; ///< Of those together, in ticks.

    bool isRecurrent;
    std::int64_t inputs;
    std::int64_t width;
    std::int64_t classes;
    /// A class's row of the head is a sum of parts, so that a rare label borrows from its verb and its noun.
    std::vector<std::int64_t> partsOfClasses;
    std::vector<float> partScales;
};

/// One step's worth of training: passages of video, each with its right transcript and some wrong ones.
struct Lesson {
    struct Rivalry {
        std::int64_t right = 0; ///< Among the questions.
        std::int64_t wrong = 0;
    };

    std::vector<Matrix> inputs;
    /// The network's costs are added to those that these hold.
    std::vector<alignment::Question> questions;
    /// For each cost of each question in turn: its place in a table with the rows of all inputs and a column a class.
    std::vector<std::int64_t> cells;
    std::vector<float> targets; ///< For each cell, if the network is to imitate a posterior instead.
    std::vector<std::int64_t> rights;
    std::vector<Rivalry> rivalries;

    std::vector<float> priors;
    std::uint64_t seed = 0;
};

struct Loss {
    double likelihood = 0; ///< The cost of the right transcript, in nats a tick.
    double hinge = 0;

    friend bool operator==(const Loss&, const Loss&) = default;
};

struct Feedback {
    Loss loss;
    std::vector<float> gradient;
    std::vector<float> classTicks; ///< Expected, under the right transcripts.
    Seconds inTrellis{};
};

/// The arithmetic, in LibTorch. Any number of threads may use one at once.
class Network {
public:
    virtual ~Network() = default;

    /// The body's output, a row a tick.
    virtual Matrix describe(std::span<const float> weights, const Matrix& inputs) = 0;
    /// A row a class, with its bias last.
    virtual Matrix head(std::span<const float> weights) = 0;
    /// Its loss is NaN if the network's output is not finite.
    virtual Feedback learn(std::span<const float> weights, const Lesson& lesson) = 0;

    virtual DeviceReport device() const = 0;
};

/// Throws std::runtime_error if LibTorch cannot be loaded.
std::unique_ptr<Network> loadNetwork(const Architecture& architecture, const Recipe& recipe, DeviceChoice device);

/// What the networks' module exports for that.
using NetworkMaker = Network*(const Architecture&, const Recipe&, DeviceChoice);

/// The share of the evidence that a network gives while it learns beside the aligner.
constexpr float kNetworkShare = 0.5F;

} // namespace warpline::d3tw
