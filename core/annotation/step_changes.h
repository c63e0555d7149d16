#pragma once

#include "core/annotation/edit.h"
#include "core/annotation/project.h"

#include <algorithm>

namespace warpline {

/// The most steps that one transcript may have.
constexpr qsizetype kMostSteps = 100'000;

/// How many steps at the start, and how many more at the end, have the same `field` in both lists.
template <class Field>
std::pair<qsizetype, qsizetype> commonEnds(const QList<Step>& a, const QList<Step>& b, Field Step::* field) {
    const qsizetype head = std::ranges::mismatch(a, b, {}, field, field).in1 - a.begin();
    const auto last = std::ranges::mismatch(a.rbegin(), a.rend() - head, b.rbegin(), b.rend() - head, {}, field, field);
    return {head, last.in1 - a.rbegin()};
}

/// Adds to `edit` the changes that turn the tier's steps into `steps`, which are matched by id. Their tier and
/// position need not be set. Steps that keep their order keep their position, and so stay out of the edit.
void setSteps(Edit& edit, const Annotation& annotation, QList<Step> steps);

} // namespace warpline
