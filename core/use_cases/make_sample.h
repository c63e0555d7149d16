#pragma once

#include "core/jobs/job.h"

namespace warpline {

/// Where the sample goes unless a person names a folder.
QString defaultSampleFolder();

/// Writes the synthetic videos, their transcripts and their true labels, and imports them as anyone's would be.
/// Files that are already there are left as they are. Returns the project's path.
QString makeSample(const QString& folder, const Job& job);

} // namespace warpline
