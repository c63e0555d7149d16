#include "models/alignment/fit.h"

#include "models/alignment/calibration.h"
#include "models/alignment/descriptors.h"
#include "models/alignment/opinion.h"
#include "models/alignment/projection.h"
#include "models/alignment/readout.h"
#include "models/common/parallel.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace warpline::alignment {
namespace {

constexpr double kTiedPhaseShare = 1e-4;

} // namespace

Fit::Fit(std::span<Recording> recordings, std::span<const LabelWords> labels, Sharing sharing, Matrix projection,
         trellis::Backend& backend)
    : labels_(labels), backend_(backend), subjects_(recordings.begin(), recordings.end()),
      tiedPrior_(labels, sharing, kTiedPhaseShare), prior_(labels, sharing, kFreePhaseShare),
      model_{std::move(projection), std::vector<Discriminant>(kFolds), Durations(), recordings.size()} {
    parallelFor(subjects_.size(), [&](std::size_t index) {
        Subject& subject = subjects_[index];
        const Matrix projected = project(std::exchange(recordings[index].ticks.features, {}), model_.projection);
        subject.descriptors = descriptorsOf(projected, subject.lattice.uncutTicks());
        subject.boundaryCosts = boundaryCostsOf(projected, recordings[index].ticks.edges);
        subject.sureness = subject.lattice.sureness();
        subject.evidence = Matrix(subject.lattice.ticks(), std::ssize(subject.lattice.classes()));
    });

    std::vector<std::int64_t> ticks;
    for (const Subject& subject : subjects_) {
        ticks.push_back(subject.lattice.ticks());
        sureShare_ += std::reduce(subject.sureness.begin(), subject.sureness.end());
    }
    sureShare_ /= static_cast<float>(std::reduce(ticks.begin(), ticks.end()));
    folds_ = dealFolds(ticks);
    const std::int64_t width = subjects_.front().descriptors.columns();
    scatters_ = sureScatters_ = std::vector(folds_.size(), Matrix(width, width));
    parallelFor(folds_.size(), [this](std::size_t fold) {
        for (const auto& [recording, range] : folds_[fold]) {
            addScatter(scatters_[fold], subjects_[recording].descriptors, range);
            addScatter(sureScatters_[fold], subjects_[recording].descriptors, range, subjects_[recording].sureness);
        }
    });
}

bool Fit::hasPins() const {
    return std::ranges::any_of(subjects_, [](const Subject& subject) { return subject.lattice.hasPins(); });
}

void Fit::startAfresh(Gaps gaps, const Round& round) {
    std::ranges::for_each(subjects_, [](Subject& subject) { subject.posterior.units = {}; });
    model_.durations.gaps = gaps;
    refitDurations(round, false);
    Round blind = round;
    blind.trust = 0;
    infer(blind);
}

void Fit::startFrom(Model model) {
    std::ranges::for_each(subjects_, [](Subject& subject) { subject.posterior.units = {}; });
    model_ = std::move(model);
    score();
    infer({});
}

void Fit::run(const Round& round) {
    refitScorers(round);
    refitDurations(round, true);
    score();
    infer(round);
}

// Weights are scaled to a mean of one, so that the prior keeps its strength.
ClassStatistics Fit::statisticsOf(std::size_t fold, float extraPinWeight) const {
    const float scale = 1 / (1 + extraPinWeight * sureShare_);
    ClassStatistics statistics(classCount(std::ssize(labels_)), scatters_[fold].rows());
    addScaled(statistics.scatter.values(), scatters_[fold].values(), scale);
    addScaled(statistics.scatter.values(), sureScatters_[fold].values(), scale * extraPinWeight);
    for (const auto& [recording, ticks] : folds_[fold]) {
        const Subject& subject = subjects_[recording];
        for (std::int64_t tick = ticks.start.value(); tick < ticks.end.value(); ++tick) {
            const float weight = scale * (1 + extraPinWeight * subject.sureness[tick]);
            const float* share = subject.posterior.classes.row(tick).data();
            for (const ClassIndex of : subject.lattice.classes()) {
                if (*share > 0) {
                    statistics.counts[of.value()] += weight * *share;
                    addScaled(statistics.sums.row(of.value()), subject.descriptors.row(tick), weight * *share);
                }
                ++share;
            }
        }
    }
    return statistics;
}

void Fit::refitScorers(const Round& round) {
    std::vector<ClassStatistics> statistics(folds_.size(), {0, 0});
    parallelFor(folds_.size(), [&](std::size_t fold) {
        statistics[fold] = statisticsOf(fold, round.heed == Heed::AllPins ? round.pinWeight - 1 : 0);
    });
    ClassStatistics all = statistics.front();
    std::for_each(statistics.begin() + 1, statistics.end(), [&](const auto& fold) { all.add(fold, 1); });
    parallelFor(folds_.size(), [&](std::size_t fold) {
        ClassStatistics others = all;
        others.add(statistics[fold], -1);
        model_.scorers[fold] = Discriminant::fit(others, round.tiesPhases ? tiedPrior_ : prior_);
    });
}

void Fit::refitDurations(const Round& round, bool hasGuesses) {
    DurationTally tally(labels_);
    for (const Subject& subject : subjects_) {
        if (hasGuesses) {
            tally.addGuesses(subject.lattice, subject.posterior.units);
        }
        if (round.heed == Heed::AllPins) {
            tally.addSettledGaps(subject.lattice);
        }
    }
    double distinctness = 0;
    for (const Discriminant& scorer : model_.scorers) {
        distinctness += (hasGuesses && round.gapsAllowed == 1 && !round.tiesPhases ? scorer.gapDistinctness : 1) /
                        static_cast<double>(kFolds);
    }
    model_.durations = tally.estimate(model_.durations.gaps, distinctness);
}

void Fit::score() {
    parallelFor(folds_.size(), [this](std::size_t fold) {
        for (const auto& [recording, ticks] : folds_[fold]) {
            Subject& subject = subjects_[recording];
            model_.scorers[fold].score(subject.descriptors, ticks, subject.lattice.classes(), subject.evidence);
        }
    });
}

void Fit::heedOpinions(Heed heed) {
    if (std::ranges::none_of(subjects_, [](const Subject& subject) { return subject.opinion != nullptr; })) {
        return;
    }
    parallelFor(subjects_.size(), [this](std::size_t index) {
        if (Subject& subject = subjects_[index]; subject.opinion) {
            subject.opinion->blend(subject.evidence, subject.lattice.uncutTicks(), subject.lattice.classes());
        }
    });
    infer({.heed = heed});
}

void Fit::infer(const Round& round) {
    std::vector<Question> questions(subjects_.size());
    parallelFor(subjects_.size(), [&](std::size_t index) {
        Subject& subject = subjects_[index];
        Posterior previous = std::exchange(subject.posterior, {});
        previous.classes = subject.evidence; // into memory that is already there
        questions[index] =
            subject.lattice.pose(costsOf(std::move(previous.classes), round.trust), subject.boundaryCosts,
                                 model_.durations, {&previous.units, round.heed, round.gapsAllowed});
    });
    std::vector<trellis::Problem> problems;
    std::ranges::transform(questions, std::back_inserter(problems), &Question::problem);
    backend_.solveEach(problems, 1, [&](std::size_t index, const trellis::Solution& solution) {
        subjects_[index].posterior = subjects_[index].lattice.interpret(std::move(questions[index]), solution);
    });
}

Support Fit::support() const {
    double inGaps = 0;
    double inSteps = 0;
    double ticksInSteps = 0;
    for (const Subject& subject : subjects_) {
        for (std::int64_t tick = 0; tick < subject.evidence.rows(); ++tick) {
            const std::span<const float> shares = subject.posterior.classes.row(tick);
            const std::span<const float> evidence = subject.evidence.row(tick);
            inGaps += shares[kGapColumn] * evidence[kGapColumn];
            inSteps += std::inner_product(shares.begin() + 1, shares.end(), evidence.begin() + 1, 0.0F);
            ticksInSteps += 1 - shares[kGapColumn];
        }
    }
    return {inGaps + inSteps, inSteps / std::max(ticksInSteps, 1.0)};
}

Trial Fit::trial() const {
    std::vector<double> surprises(subjects_.size());
    std::vector<Calibration> calibrations(subjects_.size());
    parallelFor(subjects_.size(), [&](std::size_t index) {
        const Subject& subject = subjects_[index];
        for (const Heed half : {Heed::EvenTransitions, Heed::OddTransitions}) {
            if (subject.lattice.hidesAny(half)) {
                const Posterior without = subject.lattice.infer(costsOf(subject.evidence), subject.boundaryCosts,
                                                                model_.durations, {&subject.posterior.units, half});
                surprises[index] += subject.posterior.cost - without.cost;
                calibrations[index].add(subject.lattice, half, readOut(subject.lattice, without.units, 1));
            }
        }
    });
    return {std::accumulate(surprises.begin(), surprises.end(), 0.0),
            std::accumulate(calibrations.begin(), calibrations.end(), Calibration()).overconfidence()};
}

std::vector<Placement> Fit::placements(double overconfidence) const {
    std::vector<Placement> placements(subjects_.size());
    parallelFor(subjects_.size(), [&](std::size_t index) {
        placements[index] = readOut(subjects_[index].lattice, subjects_[index].posterior.units, overconfidence);
    });
    return placements;
}

} // namespace warpline::alignment
