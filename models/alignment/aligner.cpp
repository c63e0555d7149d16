#include "models/alignment/aligner.h"

#include "models/alignment/descriptors.h"
#include "models/alignment/discriminant.h"
#include "models/alignment/folds.h"
#include "models/alignment/projection.h"
#include "models/alignment/readout.h"
#include "models/common/parallel.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <utility>

namespace warpline::alignment {
namespace {

// Evidence is let in gradually, so that early guesses cannot lock in. More rounds drift to a shifted solution.
constexpr int kRounds = 20;
constexpr int kAnnealedRounds = 15;
constexpr double kFirstTrust = 0.1;

struct Profile {
    std::int64_t dimensions;
    Sharing sharing;
};

Profile profileOf(FeatureKind kind) {
    return kind == FeatureKind::Motion ? Profile{32, {1, 0.1, 0.1}} : Profile{64, {1, 1, 1}};
}

float trustInRound(int round) {
    const double remaining = std::max(0.0, 1 - round / (kAnnealedRounds - 1.0));
    return static_cast<float>(std::pow(kFirstTrust, remaining));
}

/// A recording while it is being aligned.
struct Subject {
    explicit Subject(const Recording& recording) : lattice(recording.transcript, recording.ticks.edges) {}

    Lattice lattice;
    Matrix descriptors;
    std::vector<float> boundaryCosts;
    Matrix evidence;
    Posterior posterior;
};

/// Expectation-maximisation: posteriors from the trellis, then scorers and durations from the posteriors.
class Fit {
public:
    /// It lets go of each recording's features once it has described them.
    Fit(std::span<Recording> recordings, std::span<const LabelWords> labels, const Profile& profile)
        : subjects_(recordings.begin(), recordings.end()), prior_(labels, profile.sharing),
          model_{fitProjection(recordings, profile.dimensions), std::vector<Discriminant>(kFolds),
                 Durations(labels.size()), recordings.size()} {
        parallelFor(subjects_.size(), [&](std::size_t index) {
            prepare(subjects_[index], project(std::exchange(recordings[index].ticks.features, {}), model_.projection));
        });

        std::vector<std::int64_t> ticks;
        std::ranges::transform(subjects_, std::back_inserter(ticks), [](auto& s) { return s.lattice.ticks(); });
        folds_ = dealFolds(ticks);
        statistics_.resize(folds_.size(), {classCount(std::ssize(labels)), subjects_.front().descriptors.columns()});
        parallelFor(folds_.size(), [this](std::size_t fold) {
            for (const Stretch& stretch : folds_[fold]) {
                statistics_[fold].addScatter(subjects_[stretch.recording].descriptors, stretch.ticks);
            }
        });
    }

    void infer(float trust, trellis::Backend& backend) {
        std::vector<Question> questions(subjects_.size());
        parallelFor(subjects_.size(), [&](std::size_t index) {
            Subject& subject = subjects_[index];
            questions[index] = subject.lattice.pose(costsOf(std::move(subject.evidence), trust), subject.boundaryCosts,
                                                    model_.durations, std::exchange(subject.posterior.units, {}));
        });
        std::vector<trellis::Problem> problems;
        std::ranges::transform(questions, std::back_inserter(problems), &Question::problem);
        backend.solveEach(problems, 1, [&](std::size_t index, const trellis::Solution& solution) {
            subjects_[index].posterior = subjects_[index].lattice.interpret(std::move(questions[index]), solution);
        });
    }

    void refitScorers() {
        parallelFor(folds_.size(), [this](std::size_t fold) { countClasses(fold); });
        for (Subject& subject : subjects_) {
            subject.evidence = std::move(subject.posterior.classes); // the largest table, so one serves for both
        }
        ClassStatistics all = statistics_.front();
        std::for_each(statistics_.begin() + 1, statistics_.end(), [&](const auto& fold) { all.add(fold, 1); });
        parallelFor(folds_.size(), [&](std::size_t fold) {
            ClassStatistics others = all;
            others.add(statistics_[fold], -1);
            const Discriminant& scorer = model_.scorers[fold] = Discriminant::fit(others, prior_);
            for (const Stretch& stretch : folds_[fold]) {
                Subject& subject = subjects_[stretch.recording];
                scorer.score(subject.descriptors, stretch.ticks, subject.lattice.classes(), subject.evidence);
            }
        });
    }

    void refitDurations() {
        DurationTally tally(model_.durations.ofLabel.size());
        for (const Subject& subject : subjects_) {
            tally.add(subject.lattice.steps(), subject.posterior.units);
        }
        model_.durations = tally.estimate();
    }

    Fitted finish() && {
        std::vector<Placement> placements(subjects_.size());
        parallelFor(subjects_.size(), [&](std::size_t index) {
            placements[index] = readOut(subjects_[index].lattice, subjects_[index].posterior.units);
        });
        return {std::move(model_), std::move(placements)};
    }

private:
    static void prepare(Subject& subject, const Matrix& projected) {
        subject.descriptors = descriptorsOf(projected, subject.lattice.uncutTicks());
        subject.boundaryCosts = boundaryCostsOf(projected);
        subject.evidence = Matrix(subject.lattice.ticks(), std::ssize(subject.lattice.classes()));
    }

    void countClasses(std::size_t fold) {
        ClassStatistics& statistics = statistics_[fold];
        std::ranges::fill(statistics.counts, 0.0F);
        std::ranges::fill(statistics.sums.values(), 0.0F);
        for (const Stretch& stretch : folds_[fold]) {
            const Subject& subject = subjects_[stretch.recording];
            for (std::int64_t tick = stretch.ticks.start.value(); tick < stretch.ticks.end.value(); ++tick) {
                const float* share = subject.posterior.classes.row(tick).data();
                for (const ClassIndex of : subject.lattice.classes()) {
                    if (*share > 0) {
                        statistics.counts[of.value()] += *share;
                        addScaled(statistics.sums.row(of.value()), subject.descriptors.row(tick), *share);
                    }
                    ++share;
                }
            }
        }
    }

    std::vector<Subject> subjects_;
    LabelPrior prior_;
    Model model_;
    std::vector<Fold> folds_;
    std::vector<ClassStatistics> statistics_;
};

void validate(std::span<const Recording> recordings, std::int64_t labels) {
    const auto isKnown = [labels](const Step& step) { return step.label.value() >= 0 && step.label.value() < labels; };
    for (const auto& [ticks, transcript] : recordings) {
        if (ticks.features.columns() != recordings.front().ticks.features.columns() ||
            ticks.features.values().empty() || std::ssize(ticks.edges) != ticks.features.rows() + 1) {
            throw std::invalid_argument("aligner: features must be of one width, with one row a tick");
        }
        if (transcript.steps.empty() || !std::ranges::all_of(transcript.steps, isKnown)) {
            throw std::invalid_argument("aligner: a recording needs steps, all with known labels");
        }
    }
}

} // namespace

Fitted align(std::vector<Recording> recordings, std::span<const LabelWords> labels, FeatureKind kind,
             const RoundObserver& observer, trellis::Backend& backend) {
    if (recordings.empty()) {
        return {};
    }
    validate(recordings, std::ssize(labels));
    Fit fit(recordings, labels, profileOf(kind));
    fit.infer(0, backend);
    for (int round = 0; round < kRounds; ++round) {
        if (observer) {
            observer(static_cast<double>(round) / kRounds);
        }
        fit.refitScorers();
        fit.refitDurations();
        fit.infer(trustInRound(round), backend);
    }
    return std::move(fit).finish();
}

} // namespace warpline::alignment
