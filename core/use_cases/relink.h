#pragma once

#include "core/annotation/edit.h"
#include "core/annotation/project.h"
#include "core/jobs/job.h"

namespace warpline {

/// The edit that points missing videos and features at files under `folder` with the same content, whatever their
/// names are now. It adds nothing to the project.
Edit relinkVideos(const Project& project, const QString& folder, const Job& job);

} // namespace warpline
