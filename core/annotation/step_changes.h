#pragma once

#include "core/annotation/edit.h"
#include "core/annotation/project.h"

namespace warpline {

/// The most steps that one transcript may have.
constexpr qsizetype kMostSteps = 100'000;

/// Adds to `edit` the changes that turn the tier's steps into `steps`, which are matched by id. Their tier and
/// position need not be set. Steps that keep their order keep their position, and so stay out of the edit.
void setSteps(Edit& edit, const Annotation& annotation, QList<Step> steps);

} // namespace warpline
