#pragma once

#include "core/team/project_merge.h"

namespace warpline {

/// Adds the changes to labels, last of all, since they depend on which labels `edit` leaves in use. A label of theirs
/// whose name one of ours has by now is replaced by that one throughout the edit.
void mergeLabels(const MergeSides& sides, Edit& edit, Report& report);

} // namespace warpline
