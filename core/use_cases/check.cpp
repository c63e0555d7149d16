#include "core/use_cases/check.h"

#include "core/annotation/segments.h"
#include "core/features/each_footage.h"
#include "core/placing/cohort.h"
#include "core/placing/ensemble.h"
#include "models/alignment/proofreading.h"
#include "models/alignment/rivals.h"

#include <ranges>

namespace warpline {
namespace {

// Another transcript must fit this much better, in nats, and more for each of its steps. A few slips give less.
constexpr double kBetterAtLeast = 20;
constexpr double kBetterByStep = 2.2;

/// Checks the tiers that share one model.
class CohortCheck {
public:
    CohortCheck(const Cohort& cohort, Ensemble ensemble)
        : cohort_(cohort), ensemble_(std::move(ensemble)), labels_(ensemble_.model.labelIds()),
          found_(cohort.tiers.size()), strays_(cohort.tiers.size()) {
        for (qsizetype index = 0; index < cohort.tiers.size(); ++index) {
            written_.push_back(transcriptOf(index).steps);
        }
    }

    CheckResult run(Store& store, const Project& project, const Job& job) {
        const alignment::Habits habits(written_);
        const alignment::Rivals rivals(written_);
        const Job checking = job.as(Text::tr("Checking transcripts"));
        CheckResult result;
        result.report = forEachFootage(store, project, cohort_.footage, Measure::Motion, checking,
                                       [&](qsizetype index, const FeatureLoader& loader) {
                                           const alignment::Placer placer =
                                               ensemble_.placerOf(loader, cohort_.tiers[index].tier.id);
                                           const Matrix evidence = placer.allEvidence();
                                           checkSteps(index, placer, evidence, habits);
                                           strays_[index] = rivals.bestFor(placer, evidence, transcriptOf(index));
                                       });
        for (qsizetype index = 0; index < cohort_.tiers.size(); ++index) {
            result.suspicions << (isStray(index) ? QList{asStray(index)} : found_[index]);
        }
        return result;
    }

private:
    alignment::Transcript transcriptOf(qsizetype index) const {
        return ensemble_.model.transcriptOf(cohort_.tiers[index].steps, cohort_.footage[index].video);
    }

    Suspicion blank(qsizetype index) const {
        Suspicion suspicion{cohort_.tiers[index].tier.video, cohort_.tiers[index].tier.id};
        std::ranges::transform(cohort_.tiers[index].steps, std::back_inserter(suspicion.transcript), &Step::label);
        return suspicion;
    }

    void checkSteps(qsizetype index, const alignment::Placer& placer, const Matrix& evidence,
                    const alignment::Habits& habits) {
        using enum alignment::FaultKind;
        const auto placed = segmentsOf(cohort_.tiers[index], cohort_.footage[index].video) |
                            std::views::transform(&Segment::frames) | std::ranges::to<std::vector>();
        Suspicion suspicion = blank(index);
        for (StepIndex step; const alignment::Fault& fault :
                             alignment::proofread(placer, evidence, transcriptOf(index), placed, habits)) {
            suspicion.kind = static_cast<Suspicion::Kind>(fault.kind);
            suspicion.step = step + (fault.follows ? 1 : 0);
            suspicion.score = fault.logOdds;
            suspicion.label =
                fault.kind == WrongLabel || fault.kind == Missing ? labels_.value(fault.label.value()) : LabelId();
            if (std::isfinite(suspicion.score)) {
                found_[index] << suspicion;
            }
            ++step;
        }
    }

    bool isStray(qsizetype index) const {
        return strays_[index].gain >
               kBetterAtLeast + kBetterByStep * static_cast<double>(written_[strays_[index].transcript].size());
    }

    Suspicion asStray(qsizetype index) const {
        const auto other = static_cast<qsizetype>(strays_[index].transcript);
        Suspicion suspicion = blank(index);
        suspicion.kind = Suspicion::Kind::WrongVideo;
        suspicion.score = strays_[index].gain;
        suspicion.other = cohort_.tiers[other].tier.id;
        suspicion.isMutual = isStray(other) && written_[strays_[other].transcript] == written_[index];
        return suspicion;
    }

    const Cohort& cohort_;
    Ensemble ensemble_;
    QList<LabelId> labels_;
    std::vector<std::vector<alignment::Step>> written_;
    std::vector<QList<Suspicion>> found_;
    std::vector<alignment::Rival> strays_;
};

} // namespace

CheckResult checkTranscripts(Store& store, const QString& tier, const Job& job) {
    const Project project = store.snapshot();
    project.requireSighted();
    CheckResult all;
    for (const auto& [scope, cohort] : cohortsOf(project, tier, all.report)) {
        std::optional<Ensemble> ensemble = Ensemble::load(store, project, scope);
        if (!ensemble) {
            throw Failure(project.path, Text::tr("has not been aligned, so there is no model to check it with."));
        }
        const CheckResult found = CohortCheck(cohort, std::move(*ensemble)).run(store, project, job);
        all.suspicions << found.suspicions;
        all.report.add(found.report);
    }
    std::ranges::stable_sort(all.suspicions, std::greater(), &Suspicion::score);
    return all;
}

} // namespace warpline
