#pragma once

#include "core/annotation/edit.h"
#include "core/annotation/project.h"
#include "core/common/report.h"

namespace warpline {

/// Three states of one project, all in our ids.
struct MergeSides {
    Project base;
    Project ours;
    Project theirs;
    QString annotator; ///< Whose `theirs` is.
};

/// The edit that brings their changes into ours. It never overwrites or removes what we have changed: a conflict over
/// steps becomes a dispute, and any other is reported with what they had.
Edit mergeEdit(const MergeSides& sides, Report& report);

/// Where two people's steps contradict each other, whatever they started from.
QList<Dispute> disputesBetween(const MergeSides& sides);

} // namespace warpline
