#pragma once

#include "core/team/agreement.h"
#include "core/team/lineage.h"
#include "core/team/project_merge.h"

/// What merging, comparing and copying a project share.
namespace warpline {

MergeSides sidesOfMerge(const Copy& ours, const Copy& theirs);

Independence independenceOf(const Copy& first, const Copy& second);

/// The figures with whose they are.
QJsonObject agreementOfPair(QJsonObject figures, const QString& first, const QString& second, Independence kind);

/// Also adds to `pool`. Empty if they have reviewed nothing in common.
QJsonObject compareCopies(const Copy& first, const Copy& second, const MergeSides& sides, const QString& tier,
                          AgreementTally& pool);

/// The frame times of the videos that the edit adds.
void copyMedia(const Edit& edit, Store& from, Store& to);

} // namespace warpline
