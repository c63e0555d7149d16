#pragma once

#include "core/annotation/records.h"
#include "models/alignment/boundary_bounds.h"

namespace warpline {

/// Steps, pins and hints in the aligner's terms. The steps' labels are left for the caller to number.
alignment::Transcript constraintsOf(std::span<const Step> steps, const Video& video);

/// Whether the steps fit the video, and their pins agree.
bool isPossible(std::span<const Step> steps, const Video& video);

} // namespace warpline
