#include "models/d3tw/trainer.h"

#include "models/alignment/aligner.h"
#include "models/common/eigen_view.h"
#include "models/common/parallel.h"
#include "models/d3tw/tutor.h"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <numbers>
#include <numeric>

namespace warpline::d3tw {
namespace {

constexpr double kShareOfPreparing = 0.2;
constexpr double kShareOfImitating = 0.3;
constexpr float kWeightDecay = 0.5F;

/// Adam, with its weight decay apart from the gradient.
void descend(Member& member, std::span<const float> gradient, std::int64_t step, float rate, float decay) {
    constexpr float kMomentumKept = 0.9F;
    constexpr float kSquaresKept = 0.99F;
    const auto steps = static_cast<float>(step + 1);
    const float unbiasing = std::sqrt(1 - std::pow(kSquaresKept, steps)) / (1 - std::pow(kMomentumKept, steps));
    auto weights = asArray(member.weights);
    auto momentum = asArray(member.momentum);
    auto squares = asArray(member.squares);
    const Eigen::Map<const Eigen::ArrayXf> slope(gradient.data(), std::ssize(gradient));
    momentum = kMomentumKept * momentum + (1 - kMomentumKept) * slope;
    squares = kSquaresKept * squares + (1 - kSquaresKept) * slope.square();
    weights -= rate * (unbiasing * momentum / (squares.sqrt() + 1e-8F) + decay * weights);
}

class Trainer {
public:
    Trainer(Model& model, const Observer& observer) : model_(model), recipe_(model.recipe), observer_(observer) {}

    void prepare(std::span<const alignment::Recording> recordings, std::span<const std::size_t> folds,
                 DeviceChoice device) {
        const std::size_t count = 1 + std::ranges::max(folds);
        const auto preparing = [&](double share) {
            report(kShareOfPreparing * (static_cast<double>(tutors_.size()) + share) / static_cast<double>(count + 1));
        };
        for (std::size_t fold = 0; fold < count; ++fold) {
            std::vector<const alignment::Recording*> others;
            for (std::size_t index = 0; index < recordings.size(); ++index) {
                if (folds[index] != fold || count == 1) {
                    others.push_back(&recordings[index]);
                }
            }
            tutors_.emplace_back(std::move(others), model_.labels, model_.kind, recipe_, preparing);
        }
        if (model_.members.empty()) {
            model_.aligner = std::make_shared<alignment::Model>(
                recipe_.buildsOnAligner
                    ? align({recordings.begin(), recordings.end()}, model_.labels, model_.kind, preparing).model
                    : bareAligner(recordings, model_.labels.size(), model_.kind));
            std::ranges::for_each(tutors_, [this](const Tutor& tutor) { addMember(tutor); });
        }
        if (!std::ranges::equal(model_.members, tutors_, {}, &Member::projection, &Tutor::projection)) {
            throw OtherRecordings();
        }
        network_ = loadNetwork(model_.architecture(), recipe_, device);
    }

    void runEpoch() {
        std::vector<Member> members = model_.members;
        std::vector<Feedback> totals(members.size());
        std::atomic<double> done = static_cast<double>(model_.losses.size());
        parallelFor(members.size(), [&](std::size_t fold) { totals[fold] = teach(members[fold], fold, done); });
        Loss& mean = model_.losses.emplace_back();
        for (const Feedback& total : totals) {
            mean.likelihood += total.loss.likelihood / static_cast<double>(totals.size());
            mean.hinge += total.loss.hinge / static_cast<double>(totals.size());
        }
        model_.members = std::move(members);
        if (model_.isFinished()) {
            std::ranges::for_each(model_.members,
                                  [](Member& member) { member.momentum = member.squares = std::vector<float>(); });
        }
    }

    Effort effort() const { return {Seconds(inLessons_), Seconds(inTrellis_), network_->device()}; }

private:
    void report(double share) const {
        if (observer_.progressed) {
            observer_.progressed(share);
        }
    }

    std::uint32_t seedOf(std::size_t fold, std::size_t epoch) const {
        std::array<std::uint32_t, 1> seed{};
        std::seed_seq{static_cast<std::size_t>(recipe_.seed), fold, epoch}.generate(seed.begin(), seed.end());
        return seed.front();
    }

    void addMember(const Tutor& tutor) {
        Member& member = model_.members.emplace_back(Member{tutor.projection()});
        member.weights = model_.architecture().initialWeights(seedOf(model_.members.size(), recipe_.epochs));
        member.classTicks = tutor.classTicks();
        member.momentum = member.squares = std::vector<float>(member.weights.size());
    }

    Feedback teach(Member& member, std::size_t fold, std::atomic<double>& done) {
        const auto start = std::chrono::steady_clock::now();
        const std::int64_t epoch = std::ssize(model_.losses);
        const std::int64_t lessons = tutors_[fold].lessonsInAnEpoch();
        const double share = 1 / static_cast<double>(lessons);
        std::mt19937 random(seedOf(fold, epoch));
        Feedback total;
        for (std::int64_t step = epoch * lessons; step < (epoch + 1) * lessons; ++step) {
            const double progress = share * static_cast<double>(step) / recipe_.epochs;
            Lesson lesson = tutors_[fold].lesson(random, recipe_.buildsOnAligner && progress < kShareOfImitating);
            lesson.priors = member.priors();
            const Feedback feedback = network_->learn(member.weights, lesson);
            if (!std::isfinite(feedback.loss.likelihood + feedback.loss.hinge)) {
                throw Diverged();
            }
            const auto fading = static_cast<float>(1 + std::cos(std::numbers::pi * progress)) / 2;
            descend(member, feedback.gradient, step, recipe_.learningRate * fading,
                    recipe_.buildsOnAligner ? kWeightDecay : 0);
            if (!recipe_.buildsOnAligner) {
                addScaled(member.classTicks, feedback.classTicks, 1);
            }
            total.loss.likelihood += share * feedback.loss.likelihood;
            total.loss.hinge += share * feedback.loss.hinge;
            inTrellis_ += feedback.inTrellis.count();
            report(std::lerp(kShareOfPreparing, 1,
                             (done += share / static_cast<double>(tutors_.size())) / recipe_.epochs));
        }
        if (!asArray(member.weights).allFinite()) {
            throw Diverged();
        }
        inLessons_ += Seconds(std::chrono::steady_clock::now() - start).count();
        return total;
    }

    Model& model_;
    const Recipe& recipe_;
    const Observer& observer_;
    std::vector<Tutor> tutors_;
    std::unique_ptr<Network> network_;
    std::atomic<double> inLessons_ = 0;
    std::atomic<double> inTrellis_ = 0;
};

} // namespace

// A small project cannot spare a quarter of its videos, and is quick enough to leave out one at a time.
std::vector<std::size_t> foldsOf(std::span<const std::size_t> groups, const Recipe& recipe) {
    constexpr std::size_t kFewGroups = 8;
    constexpr std::size_t kUsualFolds = 4;
    const std::size_t count = std::ranges::max(groups) < kFewGroups ? kFewGroups : kUsualFolds;
    std::vector<std::size_t> folds;
    std::ranges::transform(groups, std::back_inserter(folds),
                           [&](std::size_t group) { return recipe.crossFits ? group % count : 0; });
    return folds;
}

Effort train(Model& model, std::span<const alignment::Recording> recordings, std::span<const std::size_t> folds,
             DeviceChoice device, const Observer& observer) {
    Trainer trainer(model, observer);
    trainer.prepare(recordings, folds, device);
    while (!model.isFinished()) {
        trainer.runEpoch();
        if (observer.finishedEpoch) {
            observer.finishedEpoch();
        }
    }
    return trainer.effort();
}

} // namespace warpline::d3tw
