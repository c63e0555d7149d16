#pragma once

#include "core/annotation/edit.h"
#include "core/annotation/project.h"

namespace warpline {

/// Changes a snapshot as committing the edit changes the file.
void applyEdit(Project& project, const Edit& edit);

} // namespace warpline
