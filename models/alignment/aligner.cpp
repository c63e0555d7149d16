#include "models/alignment/aligner.h"

#include "models/alignment/calibration.h"
#include "models/alignment/fit.h"
#include "models/alignment/projection.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace warpline::alignment {
namespace {

// More rounds drift to a shifted solution.
constexpr int kRounds = 20;
constexpr int kRoundsWithLongGaps = 10;
constexpr int kRoundsAfterPinning = 4;
constexpr int kRoundsOfARefit = 3;

/// Early guesses must not lock in. So evidence is let in gradually, and confirmed work leads. With none, a label has
/// to find one look before its phases, or the gaps beside it, may take on a neighbour's.
Round roundAt(double progress, Gaps gaps, Heed heed) {
    const double early = std::max(0.0, 1 - progress / 0.75);
    return {.trust = static_cast<float>(std::pow(0.1, early)),
            .pinWeight = static_cast<float>(5 * std::pow(20, early)),
            .tiesPhases = heed == Heed::NoPins && progress < 0.7,
            .gapsAllowed = gaps == Gaps::Brief && progress < 0.6 ? 0.02F : 1,
            .heed = heed};
}

/// Runs a fit's rounds, and tells the observer.
class Schedule {
public:
    Schedule(Fit& fit, const RoundObserver& observer, int rounds) : fit_(fit), observer_(observer), rounds_(rounds) {}

    void anneal(int rounds, Gaps gaps, Heed heed) {
        fit_.startAfresh(gaps, roundAt(0, gaps, heed));
        for (int round = 0; round < rounds; ++round) {
            run(roundAt(round / (rounds - 1.0), gaps, heed));
        }
    }

    void polish(Model model, int rounds) {
        fit_.startFrom(std::move(model));
        for (int round = 0; round < rounds; ++round) {
            run({});
        }
    }

private:
    void run(const Round& round) {
        if (observer_) {
            observer_(done_++ / rounds_);
        }
        fit_.run(round);
    }

    Fit& fit_;
    const RoundObserver& observer_;
    double rounds_;
    double done_ = 0;
};

struct Outcome {
    Fitted fitted;
    double surprise = 0; ///< At the pins that were hidden.
};

Outcome conclude(Fit& fit, Heed heed) {
    fit.heedOpinions(heed);
    const Trial trial = heed == Heed::AllPins ? fit.trial() : Trial{0, Calibration().overconfidence()};
    Outcome outcome{{fit.model(), fit.placements(trial.overconfidence)}, trial.surprise};
    outcome.fitted.model.overconfidence = trial.overconfidence;
    return outcome;
}

/// Taking a video for mostly gap is a costly mistake, so the steps must also stand out clearly.
Fitted fromTranscripts(Fit& fit, Schedule& schedule) {
    constexpr double kClearEvidence = 1;
    schedule.anneal(kRoundsWithLongGaps, Gaps::Long, Heed::NoPins);
    const Support ofLong = fit.support();
    Fitted withLongGaps = ofLong.inATickOfAStep > kClearEvidence ? conclude(fit, Heed::NoPins).fitted : Fitted();
    schedule.anneal(kRounds, Gaps::Brief, Heed::NoPins);
    if (!withLongGaps.placements.empty() && ofLong.inAll > fit.support().inAll) {
        return withLongGaps;
    }
    return conclude(fit, Heed::NoPins).fitted;
}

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
    Fit fit(recordings, labels, sharingOf(kind), fitProjection(recordings, kind), backend);
    Schedule schedule(fit, observer,
                      kRoundsWithLongGaps + kRounds + (fit.hasPins() ? kRoundsAfterPinning + kRounds : 0));
    Fitted fitted = fromTranscripts(fit, schedule);
    if (!fit.hasPins()) {
        return fitted;
    }

    // A few pins can lead a fresh fit astray, but only a fresh fit takes up a convention that differs from its own.
    // So both are tried, and the fresh one has to foresee hidden pins clearly better.
    constexpr double kClearlyBetter = 0.92;
    schedule.polish(std::move(fitted.model), kRoundsAfterPinning);
    Outcome adapted = conclude(fit, Heed::AllPins);
    schedule.anneal(kRounds, adapted.fitted.model.durations.gaps, Heed::AllPins);
    Outcome fresh = conclude(fit, Heed::AllPins);
    return std::move(fresh.surprise < kClearlyBetter * adapted.surprise ? fresh : adapted).fitted;
}

Fitted refit(const Model& model, std::vector<Recording> recordings, std::span<const LabelWords> labels,
             FeatureKind kind, const RoundObserver& observer, trellis::Backend& backend) {
    validate(recordings, std::ssize(labels));
    if (recordings.empty() || recordings.size() != model.recordings ||
        recordings.front().ticks.features.columns() != model.projection.rows()) {
        throw std::invalid_argument("aligner: a refit needs the recordings that its model was fitted to");
    }
    Fit fit(recordings, labels, sharingOf(kind), model.projection, backend);
    Schedule(fit, observer, kRoundsOfARefit).polish(model, kRoundsOfARefit);
    return conclude(fit, Heed::AllPins).fitted;
}

} // namespace warpline::alignment
