#pragma once

#include "models/alignment/folds.h"
#include "models/alignment/lattice.h"
#include "models/alignment/model.h"

namespace warpline::alignment {

/// How one round of a fit treats what it has.
struct Round {
    float trust = 1;         ///< The share of its full weight that evidence gets.
    float pinWeight = 2;     ///< How many guessed ticks a confirmed one counts for.
    bool tiesPhases = false; ///< Whether a label looks the same from its beginning to its end.
    float gapsAllowed = 1;   ///< Scales the chance of a gap between steps.
    Heed heed = Heed::AllPins;
};

/// How well a model foresees pins that it is not shown.
struct Trial {
    double surprise = 0; ///< In nats.
    double overconfidence = 1;
};

/// How much the features speak for an alignment, in nats.
struct Support {
    double inAll = 0;
    double inATickOfAStep = 0;
};

/// Expectation-maximisation: posteriors from the trellis, then scorers and durations from the posteriors.
class Fit {
public:
    /// It lets go of each recording's features once it has described them.
    Fit(std::span<Recording> recordings, std::span<const LabelWords> labels, Sharing sharing, Matrix projection,
        trellis::Backend& backend);

    const Model& model() const { return model_; }
    bool hasPins() const;

    /// These two forget the posteriors so far, and align with no evidence or with an earlier model's.
    void startAfresh(Gaps gaps, const Round& round);
    void startFrom(Model model);

    void run(const Round& round);
    /// Lets a trained network have its say. Do it last: rounds that heard it would drift with it, and keep its
    /// conventions.
    void heedOpinions(Heed heed);

    Support support() const;
    Trial trial() const;
    std::vector<Placement> placements(double overconfidence) const;

private:
    /// A recording while it is being aligned.
    struct Subject {
        explicit Subject(const Recording& recording)
            : lattice(recording.transcript, recording.ticks.edges), opinion(recording.ticks.opinion) {}

        Lattice lattice;
        std::shared_ptr<const Opinion> opinion;
        Matrix descriptors;
        std::vector<float> boundaryCosts;
        std::vector<float> sureness;
        Matrix evidence;
        Posterior posterior;
    };

    ClassStatistics statisticsOf(std::size_t fold, float extraPinWeight) const;
    void refitScorers(const Round& round);
    void refitDurations(const Round& round, bool hasGuesses);
    void score();
    void infer(const Round& round);

    std::span<const LabelWords> labels_;
    trellis::Backend& backend_;
    std::vector<Subject> subjects_;
    LabelPrior tiedPrior_;
    LabelPrior prior_;
    Model model_;
    std::vector<Fold> folds_;
    std::vector<Matrix> scatters_; ///< By fold.
    std::vector<Matrix> sureScatters_;
    float sureShare_ = 0;
};

} // namespace warpline::alignment
