#pragma once

#include "core/jobs/computing_notes.h"
#include "core/jobs/job.h"
#include "core/knowledge/action.h"
#include "core/review/suspicion.h"

namespace warpline {

/// How well each verb goes with its noun, from 0 to 1. It is 1 for a pair that is confirmed in the project or stated to
/// be possible, and 0 for one stated to be impossible. An empty project gives the default.
std::vector<float> affordancesOf(const QList<Action>& actions, const Project& project, DeviceChoice device,
                                 const Job& job, ComputingNotes& notes);

/// The steps of all tiers, or of those named `tier`, whose pair is stated to be impossible or seems to make no sense.
/// With no word model it warns, and finds only the former.
QList<Suspicion> implausibleSteps(const Project& project, const QString& tier, const Job& job, ComputingNotes& notes);

/// The log odds that a pair of this affordance makes no sense. A common verb goes with much that nobody remarks on.
double oddsOfNonsense(double affordance, int usesOfVerb);

} // namespace warpline
