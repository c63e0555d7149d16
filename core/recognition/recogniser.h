#pragma once

#include "core/jobs/computing_notes.h"
#include "core/jobs/job.h"
#include "core/knowledge/glossary.h"
#include "core/recognition/recogniser_version.h"
#include "core/recognition/sight.h"
#include "core/store/store.h"
#include "models/dark/scorer.h"

namespace warpline {

/// An action that a clip may show. All its scores lie between 0 and 1.
struct Proposal {
    Action action;
    double score = 0;
    dark::ByPart<double> wordScores;
    double affordance = 0;
    dark::ByPart<bool> isUnseen;

    friend bool operator==(const Proposal&, const Proposal&) = default;
};

/// The version in use, or one that has learned nothing. Throws a Failure if it is damaged.
RecogniserVersion recogniserInUse(Store& store);

/// A version, made ready for a project's words as they are now.
class Recogniser {
public:
    /// A part for which `only` has words is chosen among those. Throws a Failure if there are no verbs, or if a
    /// pretrained model cannot be had.
    Recogniser(RecogniserVersion version, const Project& project, const dark::ByPart<QStringList>& only,
               DeviceChoice device, const Job& job, ComputingNotes& notes);

    /// For each, the best `count`, with none that is impossible.
    QList<QList<Proposal>> rank(const QList<Sight>& sights, qsizetype count) const;

    bool isTrained() const { return scorer_->model().isTrained(); }

private:
    QList<Proposal> best(const dark::Scores& scores, qsizetype count) const;

    Glossary glossary_;
    dark::ByPart<std::map<dark::Node, QString>> candidates_; ///< With their spellings.
    std::shared_ptr<const dark::Scorer> scorer_;
};

} // namespace warpline
