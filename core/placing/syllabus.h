#pragma once

#include "core/placing/cohort.h"

namespace warpline {

/// The tiers that a fit holds in memory and learns from: all of them, unless they have more than `mostSteps` steps.
/// Then pinned tiers come first, and rare labels before common ones. The same cohort always gives the same choice.
Cohort syllabusOf(const Cohort& learners, qsizetype mostSteps);

/// With as many steps as a fit has time and memory for, at the width of these features.
Cohort syllabusOf(const Cohort& learners);

} // namespace warpline
