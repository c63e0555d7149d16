#pragma once

#include "core/features/samples.h"
#include "core/store/store.h"

namespace warpline {

/// Hands `use` a loader for each, on all cores. Progress goes by how much of `measure` is still to be done.
Report forEachFootage(Store& store, const Project& project, const QList<Footage>& footage, Measure measure,
                      const Job& job, const std::function<void(qsizetype, const FeatureLoader&)>& use);

} // namespace warpline
